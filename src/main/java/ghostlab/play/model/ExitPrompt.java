package ghostlab.play.model;

import ghostlab.autopilot.Thought;
import ghostlab.game.ExitQuestion;
import ghostlab.ghost.steering.Decision;
import ghostlab.ghost.steering.Exit;
import ghostlab.kit.words.LineupWords;
import ghostlab.kit.words.Words;
import ghostlab.maze.Direction;
import ghostlab.maze.Tile;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * "Which way?", as it is put to a class about a ghost or about Pac-Man.
 *
 * @param exits the ways on offer, and the tile that each leads to
 */
public record ExitPrompt(
        String who,
        Tile tile,
        Map<Direction, Tile> exits,
        String situation,
        Direction answer,
        Function<Direction, ExitQuestion.Mark> marker) {
    public static ExitPrompt of(Decision decision) {
        ExitQuestion question = new ExitQuestion(decision);
        Map<Direction, Tile> exits = decision.exits().stream()
                .filter(Exit::isOffered)
                .collect(Collectors.toMap(Exit::direction, Exit::tile));
        String mode = decision.mode().state().name();
        String steering = Words.about("steering.long", decision.steering());
        String situation = Words.of("predict.situation", decision.ghost(), decision.heading(), mode, steering);
        return new ExitPrompt(
                decision.ghost().toString(), decision.tile(), exits, situation, question.answer(), question::mark);
    }

    public static ExitPrompt of(Thought thought) {
        return new ExitPrompt(
                Words.of("pac-man"),
                thought.tile(),
                thought.exits().stream().collect(Collectors.toMap(Thought.Option::direction, Thought.Option::tile)),
                Words.of("predict.player", thought.facing(), LineupWords.player(thought.agent())),
                thought.choice(),
                guess -> guess == thought.choice()
                        ? ExitQuestion.Mark.RIGHT
                        : thought.ties().contains(guess) ? ExitQuestion.Mark.TIED : ExitQuestion.Mark.WRONG);
    }

    /** The exit that a click on a tile picks. */
    public Optional<Direction> exitAt(Tile clicked) {
        return Direction.ALL.stream()
                .filter(way -> clicked.equals(exits.get(way)))
                .findFirst();
    }
}
