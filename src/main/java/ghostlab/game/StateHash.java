package ghostlab.game;

import ghostlab.dice.Dice;
import java.util.HexFormat;

/** A fingerprint of a moment. Replays store these, so the list of facts must never change, whatever fields are added. */
public final class StateHash {
    private long hash;

    private StateHash() {}

    /** Sixteen hexadecimal digits. */
    public static String of(GameState state) {
        StateHash facts = new StateHash();
        facts.add(state.setup.seed(), state.tick, name(state.phase), state.level.number(), state.score, state.lives);
        facts.add(name(state.wave()), state.waves.ticksLeft(), state.frightLeft, state.fruitLeft, state.freezeLeft);
        facts.add(state.player.x, state.player.y, name(state.player.facing), name(state.player.wish));
        for (Ghost ghost : state.ghosts) {
            facts.add(ghost.x, ghost.y, name(ghost.facing), name(ghost.place), ghost.blue ? 1 : 0, ghost.eyes ? 1 : 0);
            facts.add(ghost.mode().state().name().hashCode(), ghost.controller.diceState());
        }
        state.food.tiles().forEach(facts::add);
        return HexFormat.of().toHexDigits(facts.hash);
    }

    private static int name(Enum<?> constant) {
        return constant.name().hashCode();
    }

    private void add(long... facts) {
        for (long fact : facts) {
            hash = Dice.mix(hash + fact) + 1;
        }
    }
}
