package ghostlab.ui.play;

import ghostlab.autopilot.Style;
import ghostlab.explain.LineupWords;
import ghostlab.explain.Words;
import ghostlab.files.Names;
import ghostlab.game.Command;
import ghostlab.ghost.GhostId;
import ghostlab.ghost.Steering;
import ghostlab.ghost.lineup.Lineups;
import ghostlab.maze.Defaults;
import ghostlab.replay.Branch;
import ghostlab.ui.kit.Host;
import ghostlab.ui.kit.MazeMenu;
import ghostlab.ui.kit.Menu;
import ghostlab.ui.kit.MenuEntry;
import ghostlab.ui.kit.Toolbar;
import ghostlab.ui.kit.Verb;
import ghostlab.ui.kit.Widgets;
import ghostlab.workbench.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;

/** The choices of maze, lineup, player and branch, as menus and as drop-down buttons. */
final class GameMenus {
    final Verb restart;

    private final Workbench bench;
    private final Host host;
    private final PlayFiles files;
    private final ScoreDialogs scores;
    private final Verb predict;
    private final Verb editLineup;

    GameMenus(Workbench bench, Host host, PlayFiles files, ScoreDialogs scores) {
        this.bench = bench;
        this.host = host;
        this.files = files;
        this.scores = scores;
        restart = new Verb("restart", files::restart).keys("R");
        editLineup = new Verb("edit-lineup", files::editLineup).keys("menu L");
        predict = Verb.toggle("predict", bench.prediction()::isOn, bench.prediction()::setOn)
                .keys("P");
    }

    void addTo(Toolbar bar) {
        JButton branch = bar.essential(Widgets.dropDown("menu.branch", branches()), "");
        JButton lineup = bar.optional(Widgets.dropDown("menu.lineup", lineups()), "");
        JButton maze = bar.optional(Widgets.dropDown("menu.maze", mazes()), "");
        bar.optional(Widgets.toggle(predict), "");
        JButton player = bar.optional(Widgets.dropDown("menu.player", players()), "");
        List<Object> shown = new ArrayList<>();
        Runnable refresh = () -> {
            List<Object> now =
                    List.of(bench.timeline().branch(), bench.state().lineup(), bench.isByHand(), bench.style());
            if (!now.equals(shown)) {
                shown.clear();
                shown.addAll(now);
                branch.setVisible(bench.timeline().branches().size() > 1);
                branch.setText(branchName(bench.timeline().branch()));
                lineup.setText(Words.of(
                        "bar.ghosts",
                        Names.shortened(LineupWords.title(bench.state().lineup()), 32)));
                maze.setText(Words.of(
                        "bar.maze", Names.shortened(bench.state().field().maze().name(), 16)));
                player.setText(bench.isByHand() ? Words.of("player.you") : Words.of("bar.autopilot"));
            }
            predict.refresh();
        };
        bench.observe(refresh);
        refresh.run();
    }

    Menu game() {
        Verb autopilot = Verb.toggle("autopilot", () -> !bench.isByHand(), on -> {
                    if (on) {
                        bench.handOver(bench.style());
                    } else {
                        bench.takeOver();
                    }
                })
                .keys("O");
        Verb mute = Verb.toggle(
                        "mute",
                        () -> host.settings().preferences().muted(),
                        on -> host.settings().change(preferences -> preferences.withMuted(on)))
                .keys("M");
        Verb addGhosts = new Verb(
                        "add-ghosts",
                        () -> host.play(Defaults.withGhosts(
                                bench.state().setup().field().maze(), Defaults.MAX_GHOSTS)))
                .when(() -> bench.state().ghosts().size() < Defaults.MAX_GHOSTS);
        return Menu.of(
                "game",
                new Verb("new-game", this::newGame).keys("menu N"),
                restart,
                mazes(),
                MazeMenu.tunnels(
                        () -> bench.state().field().maze(),
                        wrap -> host.play(bench.state().setup().field().maze().with(wrap))),
                addGhosts,
                new Verb("edit-maze", () -> host.edit(bench.state().field().maze())),
                MenuEntry.RULE,
                autopilot,
                players(),
                MenuEntry.RULE,
                mute,
                new Verb("high-scores", scores::show).keys("H"));
    }

    private void newGame() {
        new NewGameDialog(bench).show(host.frame(), (setup, style) -> {
            if (files.start(setup, style.isEmpty())) {
                style.ifPresent(bench::handOver);
            }
        });
    }

    Menu ghosts(List<Verb> selections, Verb toLab) {
        return new Menu(Words.of("menu.ghosts"), () -> {
            List<MenuEntry> entries = new ArrayList<>(selections);
            entries.addAll(List.of(MenuEntry.RULE, lineups()));
            GhostId selected = bench.scene().selected();
            if (bench.state().has(selected)) {
                entries.addAll(List.of(
                        WhatIfs.steerings(bench, selected),
                        new Verb("next-steering", () -> nextSteering(selected)).keys("G"),
                        WhatIfs.modes(bench, selected)));
            }
            entries.addAll(List.of(WhatIfs.facings(bench), MenuEntry.RULE, predict, toLab));
            return entries;
        });
    }

    /** Goes round A*, BFS and the arcade rule. */
    private void nextSteering(GhostId ghost) {
        List<Steering> round = List.of(Steering.ASTAR, Steering.BFS, Steering.ARCADE);
        bench.change(new Command.SetSteering(
                ghost,
                round.get((round.indexOf(bench.state().ghost(ghost).plan().steering()) + 1) % round.size())));
    }

    private Menu lineups() {
        Menu named = Menu.choice(
                Words.of("menu.lineup"),
                () -> Lineups.NAMES,
                name -> Words.of("lineup.long." + name),
                name -> Lineups.open(name).playsLike(bench.state().lineup()),
                name -> files.useLineup(Lineups.open(name)));
        return new Menu(
                named.title(),
                () -> Stream.concat(named.entries().get().stream(), Stream.of(MenuEntry.RULE, editLineup))
                        .toList());
    }

    private Menu mazes() {
        return MazeMenu.of(() -> bench.state().field().maze(), host::play);
    }

    private Menu players() {
        return new Menu(
                Words.of("menu.player"),
                () -> Stream.concat(
                                Stream.of(new Verb("by-hand", Words.of("player.you"), bench::takeOver)
                                        .tickedWhen(bench::isByHand)),
                                Stream.of(Style.values())
                                        .map(style -> new Verb(
                                                        "style",
                                                        Words.of("player.autopilot", style),
                                                        () -> bench.handOver(style))
                                                .tickedWhen(() -> !bench.isByHand() && bench.style() == style)))
                        .toList());
    }

    Menu branches() {
        return Menu.choice(
                Words.of("menu.branch"),
                () -> bench.timeline().branches(),
                branch -> Words.of(
                        branch.parent() < 0 ? "branch.first-long" : "branch.long",
                        branchName(branch),
                        Words.clock(branch.forkTick()),
                        Words.clock(branch.end())),
                branch -> branch == bench.timeline().branch(),
                bench.transport()::switchTo);
    }

    private static String branchName(Branch branch) {
        return Words.of(branch.parent() < 0 ? "branch.first" : "branch.name", branch.id());
    }
}
