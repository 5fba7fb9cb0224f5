package ghostlab.replay;

import ghostlab.files.BadInputException;
import ghostlab.files.CheckFailedException;
import ghostlab.files.Names;
import ghostlab.files.Progress;
import ghostlab.game.Command;
import ghostlab.game.StateHash;
import ghostlab.game.Ticks;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Plays a stored replay into a timeline, checking it at every checkpoint. */
public final class Playback {
    private final String source;
    private final Timeline timeline;
    private final Progress progress;
    private final long totalTicks;
    private long ticksPlayed;

    private Playback(String source, Replay replay, boolean keepsDecisions, Progress progress) {
        this.source = source;
        this.progress = progress;
        totalTicks = replay.branches().stream()
                .mapToLong(branch -> branch.end() - branch.forkTick())
                .sum();
        timeline = new Timeline(BadInputException.naming(source, replay::setup), keepsDecisions);
    }

    /** Returns the whole history, with the cursor at the end of the branch that was on show. */
    public static Timeline open(Path file, boolean keepsDecisions, Progress progress) {
        return play(file.toString(), Replay.read(file), keepsDecisions, progress);
    }

    public static Timeline play(String source, Replay replay, boolean keepsDecisions, Progress progress) {
        BadInputException.naming(source, () -> requireSound(replay));
        Playback playback = new Playback(source, replay, keepsDecisions, progress);
        replay.branches().forEach(playback::play);
        Timeline timeline = playback.timeline;
        replay.bookmarks().forEach(timeline::add);
        Branch current = timeline.branches().get(replay.current());
        timeline.switchTo(current, current.end());
        return timeline;
    }

    /** Checks that every number points at something, before any time is spent on playing. */
    private static Replay requireSound(Replay replay) {
        List<Replay.StoredBranch> branches = replay.branches();
        Names.requireBetween(branches.size(), 1, Timeline.MAX_BRANCHES, "the number of branches");
        Names.requireBetween(replay.current(), 0, branches.size() - 1, "the current branch");
        for (int id = 0; id < branches.size(); id++) {
            Replay.StoredBranch branch = branches.get(id);
            Names.requireBetween(branch.parent(), id == 0 ? -1 : 0, id - 1, "a branch's parent");
            int parentEnd = id == 0 ? 0 : branches.get(branch.parent()).end();
            Names.requireBetween(branch.forkTick(), 0, parentEnd, "a branch's fork tick");
            Names.requireBetween(branch.end(), branch.forkTick(), Ticks.LIMIT, "a branch's end");
            int tick = branch.forkTick();
            for (TimedCommand command : branch.commands()) {
                tick = Names.requireBetween(command.tick(), tick, branch.end(), "a command's tick");
            }
            tick = id == 0 ? -1 : branch.forkTick();
            for (Checkpoint checkpoint : branch.checkpoints()) {
                tick = Names.requireBetween(checkpoint.tick(), tick + 1, branch.end(), "a checkpoint's tick");
            }
        }
        for (Bookmark bookmark : replay.bookmarks()) {
            Names.requireBetween(bookmark.branch(), 0, branches.size() - 1, "a bookmark's branch");
            Names.requireBetween(
                    bookmark.tick(), 0, branches.get(bookmark.branch()).end(), "a bookmark's tick");
        }
        return replay;
    }

    private void play(Replay.StoredBranch stored) {
        if (stored.parent() >= 0) {
            Branch parent = timeline.branches().get(stored.parent());
            int before = Branch.countUpTo(parent.commands, TimedCommand::tick, stored.forkTick() - 1);
            int by = Branch.countUpTo(parent.commands, TimedCommand::tick, stored.forkTick());
            int inherited = BadInputException.naming(
                    source,
                    () -> Names.requireBetween(stored.inherited(), before, by, "the commands that a branch inherits"));
            timeline.fork(parent, stored.forkTick(), inherited);
        }
        Deque<TimedCommand> commands = new ArrayDeque<>(stored.commands());
        Deque<Checkpoint> checkpoints = new ArrayDeque<>(stored.checkpoints());
        while (true) {
            if (!checkpoints.isEmpty() && checkpoints.getFirst().tick() == timeline.tick()) {
                verify(checkpoints.removeFirst().hash());
                progress.reached((double) ticksPlayed / Math.max(1, totalTicks));
            }
            while (!commands.isEmpty() && commands.getFirst().tick() == timeline.tick()) {
                carryOut(commands.removeFirst().command());
            }
            if (timeline.tick() == stored.end()) {
                verify(stored.endHash());
                return;
            }
            timeline.advance();
            ticksPlayed++;
        }
    }

    private void carryOut(Command command) {
        try {
            timeline.record(command);
        } catch (BadInputException refusal) {
            throw mismatch("the command at tick " + timeline.tick() + " is refused: " + refusal.getMessage());
        }
    }

    private void verify(String recorded) {
        String played = StateHash.of(timeline.state());
        if (!played.equals(recorded)) {
            throw mismatch("the first checkpoint that differs is at tick " + timeline.tick() + " (recorded "
                    + Names.quote(recorded) + ", played '" + played + "')");
        }
    }

    private CheckFailedException mismatch(String detail) {
        String where = timeline.branch().id() == 0
                ? ""
                : "on branch " + timeline.branch().id() + ", ";
        return new CheckFailedException(
                source + ": plays differently from its record, so it was probably edited: " + where + detail);
    }
}
