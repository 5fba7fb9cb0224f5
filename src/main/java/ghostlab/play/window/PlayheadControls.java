package ghostlab.play.window;

import ghostlab.game.Ticks;
import ghostlab.kit.widget.Glyph;
import ghostlab.kit.widget.MenuEntry;
import ghostlab.kit.widget.Toolbar;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.maze.Direction;
import ghostlab.play.model.ExitPrompt;
import ghostlab.play.session.PlaySession;
import ghostlab.play.session.Playhead;
import java.math.BigDecimal;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JSlider;

/** The actions that move a game through time or steer it, and their part of a toolbar. */
public final class PlayheadControls {
    private final PlaySession session;
    private final Playhead playhead;
    private final UiAction pause;
    private final List<UiAction> steps;

    public PlayheadControls(PlaySession session) {
        this.session = session;
        playhead = session.playhead();
        pause = new UiAction("pause", () -> {
                    if (playhead.isPaused()) {
                        playhead.resume();
                    } else {
                        playhead.pause();
                    }
                })
                .keys("SPACE");
        steps = List.of(
                new UiAction("tick-back", () -> playhead.stepTick(false)).keys("shift T"),
                new UiAction("tick", () -> playhead.stepTick(true)).keys("T"),
                new UiAction("decision-back", () -> playhead.stepDecision(false)).keys("shift N"),
                new UiAction("decision", () -> playhead.stepDecision(true)).keys("N"),
                new UiAction("expansion-back", () -> session.inspector().stepExpansion(false)).keys("shift E"),
                new UiAction("expansion", () -> session.inspector().stepExpansion(true)).keys("E"));
    }

    public void addTo(Toolbar bar) {
        JButton button = Widgets.styled(Widgets.button(pause), "primary");
        bar.fixed(button, 96);
        bar.essential(Widgets.stepper("step.tick", steps.get(0), steps.get(1)), "h 28!");
        bar.essential(Widgets.stepper("step.decision", steps.get(2), steps.get(3)), "h 28!");
        bar.essential(Widgets.stepper("step.expansion", steps.get(4), steps.get(5)), "h 28!");
        JSlider speed = Widgets.named(
                new JSlider(0, Playhead.SPEEDS.size() - 1, Playhead.SPEEDS.indexOf(playhead.speed())), "speed");
        speed.setOpaque(false);
        speed.setSnapToTicks(true);
        speed.setToolTipText(Words.of("speed"));
        speed.addChangeListener(change -> playhead.setSpeed(Playhead.SPEEDS.get(speed.getValue())));
        JLabel times = Widgets.label("");
        bar.fixed(speed, 80);
        bar.fixed(times, 38);
        Runnable refresh = () -> {
            button.setText(Words.of(playhead.isPaused() ? "resume" : "pause"));
            button.setIcon(playhead.isPaused() ? Glyph.PLAY : Glyph.PAUSE);
            if (speed.getValue() != Playhead.SPEEDS.indexOf(playhead.speed())
                    || !times.getText().equals(speedName(playhead.speed()))) {
                speed.setValue(Playhead.SPEEDS.indexOf(playhead.speed()));
                times.setText(speedName(playhead.speed()));
            }
        };
        session.observe(refresh);
        refresh.run();
    }

    private static String speedName(double speed) {
        return BigDecimal.valueOf(speed).stripTrailingZeros().toPlainString() + "×";
    }

    public List<MenuEntry> entries() {
        return List.of(
                pause,
                MenuEntry.RULE,
                steps.get(1),
                steps.get(0),
                steps.get(3),
                steps.get(2),
                steps.get(5),
                steps.get(4),
                MenuEntry.RULE,
                new UiAction("slower", () -> changeSpeed(-1)).keys("COMMA", "OPEN_BRACKET"),
                new UiAction("faster", () -> changeSpeed(1)).keys("PERIOD", "CLOSE_BRACKET"),
                new UiAction("to-start", () -> playhead.seek(0)).keys("HOME"),
                new UiAction("to-end", () -> playhead.seek(Ticks.LIMIT)).keys("END"),
                new UiAction(
                                "second-back",
                                () -> playhead.seek(session.timeline().tick() - Ticks.PER_SECOND))
                        .keys("shift LEFT"),
                new UiAction("second-on", () -> playhead.seek(session.timeline().tick() + Ticks.PER_SECOND))
                        .keys("shift RIGHT"));
    }

    private void changeSpeed(int notches) {
        int notch = Playhead.SPEEDS.indexOf(playhead.speed()) + notches;
        playhead.setSpeed(Playhead.SPEEDS.get(Math.max(0, Math.min(Playhead.SPEEDS.size() - 1, notch))));
    }

    /** The arrows and WASD. While a class is guessing, they pick an exit. */
    public List<UiAction> steering() {
        return Direction.ALL.stream()
                .map(way -> new UiAction("steer-" + way, () -> {
                            ExitPrompt question = session.prediction().question();
                            if (question == null) {
                                session.game().steer(way);
                            } else if (question.exits().containsKey(way)) {
                                session.prediction().answer(way);
                            }
                        })
                        .keys(way.name(), "WASD".substring(way.ordinal(), way.ordinal() + 1)))
                .toList();
    }
}
