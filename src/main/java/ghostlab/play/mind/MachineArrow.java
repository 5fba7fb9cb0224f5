package ghostlab.play.mind;

import ghostlab.ghost.Steering;
import ghostlab.ghost.machine.Machine;
import ghostlab.ghost.machine.State;
import ghostlab.ghost.machine.Transition;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.words.Words;
import ghostlab.play.model.MachineWords;
import java.awt.Font;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One arrow of a state diagram: all the transitions that it stands for.
 *
 * @param from null for any state
 */
record MachineArrow(@Nullable String from, String to, List<Transition> transitions) {
    private static final int LABEL_WIDTH = 84;

    /** A transition that every other state has, Eaten aside, is drawn once. */
    static List<MachineArrow> of(Machine machine) {
        Map<List<?>, MachineArrow> arrows = new LinkedHashMap<>();
        for (Transition each : machine.transitions()) {
            String from = isFromAny(machine, each) ? null : each.from();
            MachineArrow arrow = arrows.computeIfAbsent(
                    Arrays.asList(from, each.to()), ends -> new MachineArrow(from, each.to(), new ArrayList<>()));
            arrow.transitions.add(each);
        }
        return List.copyOf(arrows.values());
    }

    private static boolean isFromAny(Machine machine, Transition transition) {
        List<String> sources = machine.states().stream()
                .filter(state -> state.steering() != Steering.HOME)
                .map(State::name)
                .filter(name -> !name.equals(transition.to()))
                .toList();
        Stream<Transition> alike =
                sources.stream().map(name -> new Transition(name, transition.when(), transition.to()));
        return sources.size() > 1
                && sources.contains(transition.from())
                && alike.allMatch(machine.transitions()::contains);
    }

    /** The lines of its label. */
    List<String> label(Font font) {
        String text = transitions.stream()
                .map(MachineWords::briefly)
                .distinct()
                .reduce((earlier, way) -> earlier + "\n" + Words.of("arrow.or", way))
                .orElseThrow();
        int longestWord = Stream.of(text.split("\\s"))
                .mapToInt(word -> Draw.width(word, font))
                .max()
                .orElse(0);
        return Draw.wrap(text, font, Math.max(LABEL_WIDTH, longestWord));
    }
}
