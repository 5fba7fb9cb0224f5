package ghostlab.play.window;

import ghostlab.files.Names;
import ghostlab.files.ProgramFile;
import ghostlab.game.AgentKind;
import ghostlab.game.Command;
import ghostlab.ghost.GhostId;
import ghostlab.ghost.Steering;
import ghostlab.ghost.lineup.Lineups;
import ghostlab.kit.shell.Host;
import ghostlab.kit.shell.MazeMenu;
import ghostlab.kit.state.ChangeDetector;
import ghostlab.kit.widget.Menu;
import ghostlab.kit.widget.MenuEntry;
import ghostlab.kit.widget.Toolbar;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.LineupWords;
import ghostlab.kit.words.Words;
import ghostlab.maze.Defaults;
import ghostlab.play.session.LiveGame;
import ghostlab.play.session.PlaySession;
import ghostlab.replay.Branch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JToggleButton;

/** The choices of maze, lineup, player and branch, as menus and as drop-down buttons. */
final class GameMenus {
    final UiAction restart;

    private final PlaySession session;
    private final Host host;
    private final PlayFiles files;
    private final ScoreDialogs scores;
    private final UiAction predict;
    private final UiAction editLineup;

    GameMenus(PlaySession session, Host host, PlayFiles files, ScoreDialogs scores) {
        this.session = session;
        this.host = host;
        this.files = files;
        this.scores = scores;
        restart = new UiAction("restart", files::restart).keys("R");
        editLineup = new UiAction("edit-lineup", files::editLineup).keys("menu L");
        predict = UiAction.toggle("predict", session.prediction()::isOn, session.prediction()::setOn)
                .keys("P");
    }

    void addTo(Toolbar bar) {
        JButton branch = bar.essential(Widgets.dropDown("menu.branch", branches()), "");
        JButton lineup = bar.optional(Widgets.dropDown("menu.lineup", lineups()), "");
        JButton maze = bar.optional(Widgets.dropDown("menu.maze", mazes()), "");
        JToggleButton guessing = bar.optional(Widgets.toggle(predict), "");
        JButton player = bar.optional(Widgets.dropDown("menu.player", players()), "");
        bar.keepLonger(player, 0);
        bar.keepLonger(guessing, 1);
        ChangeDetector shown = new ChangeDetector();
        Runnable refresh = () -> {
            if (shown.changed(
                    session.timeline().branch(),
                    session.timeline().branches().size(),
                    session.state().lineup(),
                    session.game().isByHand(),
                    session.game().programs().cast(),
                    session.game().style())) {
                branch.setVisible(session.timeline().branches().size() > 1);
                branch.setText(branchName(session.timeline().branch()));
                lineup.setText(Words.of(
                        "bar.ghosts",
                        Names.shortened(LineupWords.title(session.state().lineup()), 32)));
                maze.setText(Words.of(
                        "bar.maze",
                        Names.shortened(session.state().field().maze().name(), 16)));
                player.setText(
                        session.game().isByHand()
                                ? Words.of("player.you")
                                : playerProgram()
                                        .map(name -> Names.shortened(name, 16))
                                        .orElse(Words.of("bar.autopilot")));
            }
            predict.refresh();
        };
        session.observe(refresh);
        refresh.run();
    }

    Menu game() {
        UiAction autopilot = UiAction.toggle("autopilot", () -> !session.game().isByHand(), on -> {
                    if (on) {
                        session.game().handOver(session.game().style());
                    } else {
                        session.game().takeOver();
                    }
                })
                .keys("O");
        UiAction mute = UiAction.toggle(
                        "mute",
                        () -> host.settings().preferences().muted(),
                        on -> host.settings().change(preferences -> preferences.withMuted(on)))
                .keys("M");
        UiAction addGhosts = new UiAction(
                        "add-ghosts",
                        () -> host.play(Defaults.withGhosts(
                                session.state().setup().field().maze(), Defaults.MAX_GHOSTS)))
                .when(() -> session.state().ghosts().size() < Defaults.MAX_GHOSTS);
        return Menu.of(
                "game",
                new UiAction("new-game", this::newGame).keys("menu N"),
                restart,
                mazes(),
                MazeMenu.tunnels(
                        () -> session.state().field().maze(),
                        wrap -> host.play(session.state().setup().field().maze().with(wrap))),
                addGhosts,
                new UiAction(
                        "edit-maze", () -> host.edit(session.state().field().maze())),
                MenuEntry.RULE,
                autopilot,
                players(),
                MenuEntry.RULE,
                mute,
                new UiAction("high-scores", scores::show).keys("H"));
    }

    private void newGame() {
        new NewGameDialog(session).show(host.frame(), (setup, style) -> {
            if (files.start(setup, style.isEmpty())) {
                style.ifPresent(session.game()::handOver);
            }
        });
    }

    Menu ghosts(List<UiAction> selections, UiAction toLab) {
        return new Menu(Words.of("menu.ghosts"), () -> {
            List<MenuEntry> entries = new ArrayList<>(selections);
            entries.addAll(List.of(MenuEntry.RULE, lineups()));
            GhostId selected = session.game().viewOptions().selected();
            if (session.state().has(selected)) {
                entries.addAll(List.of(
                        WhatIfs.steerings(session, selected),
                        new UiAction("next-steering", () -> nextSteering(selected)).keys("G"),
                        WhatIfs.modes(session, selected)));
            }
            entries.addAll(List.of(WhatIfs.facings(session), MenuEntry.RULE, predict, toLab));
            return entries;
        });
    }

    /** Goes round A*, BFS and the arcade rule. */
    private void nextSteering(GhostId ghost) {
        List<Steering> round = List.of(Steering.ASTAR, Steering.BFS, Steering.ARCADE);
        session.game()
                .change(new Command.SetSteering(
                        ghost,
                        round.get((round.indexOf(session.state()
                                                .ghost(ghost)
                                                .plan()
                                                .steering())
                                        + 1)
                                % round.size())));
    }

    private Menu lineups() {
        Menu named = Menu.choice(
                Words.of("menu.lineup"),
                () -> Lineups.NAMES,
                name -> Words.of("lineup.long." + name),
                name -> Lineups.open(name).playsLike(session.state().lineup()),
                name -> files.useLineup(Lineups.open(name)));
        return new Menu(
                named.title(),
                () -> Stream.concat(named.entries().get().stream(), Stream.of(MenuEntry.RULE, editLineup))
                        .toList());
    }

    private Menu mazes() {
        return MazeMenu.of(() -> session.state().field().maze().name(), host::play);
    }

    private Optional<String> playerProgram() {
        return Optional.ofNullable(session.game().programs().cast().player()).map(ProgramFile::name);
    }

    private Menu players() {
        LiveGame game = session.game();
        return new Menu(Words.of("menu.player"), () -> {
            List<UiAction> players = new ArrayList<>(List.of(
                    new UiAction("by-hand", Words.of("player.you"), game::takeOver).tickedWhen(game::isByHand)));
            playerProgram()
                    .ifPresent(name -> players.add(
                            new UiAction("by-program", name, game::handToProgram).tickedWhen(() -> !game.isByHand())));
            for (AgentKind style : AgentKind.values()) {
                players.add(new UiAction("style", Words.of("player.autopilot", style), () -> game.handOver(style))
                        .tickedWhen(() -> !game.isByHand() && playerProgram().isEmpty() && game.style() == style));
            }
            return players;
        });
    }

    Menu branches() {
        return Menu.choice(
                Words.of("menu.branch"),
                () -> session.timeline().branches(),
                branch -> Words.of(
                        branch.parent() < 0 ? "branch.first-long" : "branch.long",
                        branchName(branch),
                        Words.clock(branch.forkTick()),
                        Words.clock(branch.end())),
                branch -> branch == session.timeline().branch(),
                session.playhead()::switchTo);
    }

    private static String branchName(Branch branch) {
        return Words.of(branch.parent() < 0 ? "branch.first" : "branch.name", branch.id());
    }
}
