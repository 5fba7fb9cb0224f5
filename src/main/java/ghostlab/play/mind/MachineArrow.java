package ghostlab.play.mind;

import ghostlab.ghost.Steering;
import ghostlab.ghost.machine.Machine;
import ghostlab.ghost.machine.State;
import ghostlab.ghost.machine.Transition;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.words.Words;
import ghostlab.play.model.MachineWords;
import java.awt.Font;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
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
        Map<List<Optional<String>>, List<Transition>> groups = machine.transitions().stream()
                .collect(Collectors.groupingBy(
                        each -> List.of(
                                isFromAny(machine, each) ? Optional.<String>empty() : Optional.of(each.from()),
                                Optional.of(each.to())),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return groups.entrySet().stream()
                .map(group -> new MachineArrow(
                        group.getKey().get(0).orElse(null),
                        group.getValue().get(0).to(),
                        group.getValue()))
                .toList();
    }

    private static boolean isFromAny(Machine machine, Transition transition) {
        List<String> sources = machine.states().stream()
                .filter(state -> state.steering() != Steering.HOME)
                .map(State::name)
                .filter(name -> !name.equals(transition.to()))
                .toList();
        return sources.size() > 1
                && sources.contains(transition.from())
                && sources.stream()
                        .allMatch(name -> machine.transitions()
                                .contains(new Transition(name, transition.when(), transition.to())));
    }

    /** The lines of its label. */
    List<String> label(Font font) {
        List<String> ways =
                transitions.stream().map(MachineWords::briefly).distinct().toList();
        String text = ways.get(0)
                + ways.stream()
                        .skip(1)
                        .map(way -> "\n" + Words.of("arrow.or", way))
                        .collect(Collectors.joining());
        int longestWord = Stream.of(text.split("\\s"))
                .mapToInt(word -> Draw.width(word, font))
                .max()
                .orElse(0);
        return Draw.wrap(text, font, Math.max(LABEL_WIDTH, longestWord));
    }
}
