package ghostlab.replay;

import ghostlab.autopilot.Autopilot;
import ghostlab.files.BadInputException;
import ghostlab.game.Agent;
import ghostlab.game.Command;
import ghostlab.game.Event;
import ghostlab.game.Game;
import ghostlab.game.GameListener;
import ghostlab.game.GameState;
import ghostlab.game.Phase;
import ghostlab.game.Setup;
import ghostlab.game.StateHash;
import ghostlab.game.Ticks;
import ghostlab.ghost.steering.Decision;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A game with its whole history, and a cursor that can go to any tick of any branch. Seeking restores the last snapshot
 * and runs forward through the recorded commands.
 */
public final class Timeline {
    public static final int MAX_BRANCHES = 200;

    private final List<Branch> branches = new ArrayList<>();
    private final List<Bookmark> bookmarks = new ArrayList<>();
    private final List<Event> freshEvents = new ArrayList<>();
    private final List<Decision> freshDecisions = new ArrayList<>();
    private Branch branch = new Branch(0, -1, 0, 0);
    private Game game;

    /** How many of the branch's commands the cursor has passed. */
    private int applied;

    /** Whether what the game now does is new to the branch, or is being played again. */
    private boolean recording = true;

    /** Starts a game. Without decisions it runs faster, and has no overlays to show. */
    public Timeline(Setup setup, boolean keepsDecisions) {
        branches.add(branch);
        game = new Game(setup, new GameListener() {
            @Override
            public void happened(Event event) {
                freshEvents.add(event);
                if (recording) {
                    branch.events.add(event);
                }
            }

            @Override
            public boolean wantsDecisions() {
                return keepsDecisions;
            }

            @Override
            public void decided(Decision decision) {
                freshDecisions.add(decision);
                if (recording) {
                    branch.decisions.add(new DecisionNote(decision));
                }
            }
        });
        branch.extend(game.state());
    }

    /** The state at the cursor. Ask again after a seek, which may replace it. */
    public GameState state() {
        return game.state();
    }

    public int tick() {
        return game.state().tick();
    }

    public boolean isAtEnd() {
        return tick() == branch.end;
    }

    /** Whether there is a next tick: a recorded one, or room and lives left for a new one. */
    public boolean canAdvance() {
        return !isAtEnd() || (state().phase() != Phase.GAME_OVER && tick() < Ticks.LIMIT);
    }

    /** Plays a new tick at the end of the branch, or the recorded one before it. */
    public void advance() {
        freshEvents.clear();
        freshDecisions.clear();
        recording = isAtEnd();
        game.advance();
        if (recording) {
            branch.extend(state());
        } else {
            applyRecorded();
        }
    }

    /** The same, but before a new tick the autopilot has its turn. A recorded tick never asks it. */
    public void advance(Autopilot autopilot) {
        credit(autopilot.agent());
        Command turn = isAtEnd() ? autopilot.turn(state()) : null;
        if (turn != null) {
            record(turn);
        }
        advance();
    }

    /** At the end of the branch, notes who steers from here on: an agent, or with null a person or a program. */
    public void credit(@Nullable Agent agent) {
        if (isAtEnd() && !Objects.equals(agent, state().agent())) {
            record(new Command.HandOver(agent == null ? List.of() : List.of(agent)));
        }
    }

    /** A copy of the state at a tick up to the cursor, with that tick's commands carried out. The cursor stays where it is. */
    public GameState stateAt(int tick) {
        if (tick == tick()) {
            return state().copy();
        }
        Branch.Snapshot snapshot = branch.snapshotBy(tick);
        Game past = Game.unheardFrom(snapshot.state());
        for (TimedCommand timed : branch.commands.subList(snapshot.commands(), commandsBy(tick))) {
            advanceTo(past, timed.tick());
            past.apply(timed.command());
        }
        advanceTo(past, tick);
        return past.state();
    }

    private static void advanceTo(Game past, int tick) {
        while (past.state().tick() < tick) {
            past.advance();
        }
    }

    /** How many commands the branch has up to and at a tick. */
    public int commandsBy(int tick) {
        return Branch.countUpTo(branch.commands, TimedCommand::tick, tick);
    }

    /** What the last tick, or the commands since, gave rise to. */
    public List<Event> freshEvents() {
        return Collections.unmodifiableList(freshEvents);
    }

    public List<Decision> freshDecisions() {
        return Collections.unmodifiableList(freshDecisions);
    }

    /**
     * Carries out a command and records it. In the past that starts a branch, and so does the first what-if of a moment,
     * so that the game as it was can always be returned to.
     */
    public void issue(Command command) {
        boolean justForked = branch.parent() >= 0 && branch.forkTick() == tick();
        if (!isAtEnd() || (command instanceof Command.WhatIf && !justForked)) {
            // Tried on a copy first, so that a refused command leaves no empty branch behind.
            recording = false;
            game.resumedFrom(state()).apply(command);
            fork(branch, tick(), applied);
        }
        record(command);
    }

    /** Carries out a command at the end of the branch, without ever forking. */
    public void record(Command command) {
        recording = true;
        game.apply(command);
        branch.commands.add(new TimedCommand(tick(), command));
        applied++;
        branch.noteBands(state());
    }

    /** Starts a branch that shares a parent's ticks up to one, and its first so many commands. */
    void fork(Branch parent, int tick, int inherited) {
        if (branches.size() == MAX_BRANCHES) {
            throw new BadInputException(
                    "This game has reached the limit of " + MAX_BRANCHES + " branches. Save it and restart.");
        }
        Branch.Snapshot snapshot = parent.snapshotBy(tick);
        leaveBranch();
        branch = new Branch(branches.size(), parent.id(), tick, inherited);
        branches.add(branch);
        branch.inherit(parent, snapshot);
        restore(snapshot);
        for (TimedCommand timed : parent.commands.subList(snapshot.commands(), inherited)) {
            advanceTo(timed.tick());
            record(timed.command());
        }
        advanceTo(tick);
    }

    /** Goes to a tick of the current branch, or to its nearer end. */
    public void seek(int tick) {
        int wanted = Math.max(0, Math.min(tick, branch.end));
        Branch.Snapshot snapshot = branch.snapshotBy(wanted);
        if (wanted < tick() || snapshot.state().tick() > tick()) {
            leaveBranch();
            restore(snapshot);
            applyRecorded();
        }
        advanceTo(wanted);
    }

    public void switchTo(Branch other, int tick) {
        leaveBranch();
        branch = other;
        restore(other.snapshotBy(Math.min(tick, other.end)));
        applyRecorded();
        seek(tick);
    }

    /** Remembers how the branch ends before the cursor moves away from there. */
    void leaveBranch() {
        if (isAtEnd() && applied == branch.commands.size()) {
            branch.endHash = StateHash.of(state());
        }
    }

    private void restore(Branch.Snapshot snapshot) {
        game = game.resumedFrom(snapshot.state());
        applied = snapshot.commands();
    }

    private void applyRecorded() {
        recording = false;
        while (applied < branch.commands.size() && branch.commands.get(applied).tick() == tick()) {
            game.apply(branch.commands.get(applied++).command());
        }
    }

    private void advanceTo(int tick) {
        while (tick() < tick) {
            advance();
        }
    }

    public Branch branch() {
        return branch;
    }

    public List<Branch> branches() {
        return Collections.unmodifiableList(branches);
    }

    public List<Bookmark> bookmarks() {
        return List.copyOf(bookmarks);
    }

    public void add(Bookmark bookmark) {
        bookmarks.add(bookmark);
        bookmarks.sort(Comparator.comparingInt(Bookmark::tick));
    }

    public void remove(Bookmark bookmark) {
        bookmarks.remove(bookmark);
    }

    /** Whether a moment of some branch is also a moment of the current one, because it lies before they part. */
    public boolean shares(Bookmark bookmark) {
        return ownerOf(branches.get(bookmark.branch()), bookmark.tick()) == ownerOf(branch, bookmark.tick())
                && bookmark.tick() <= branch.end;
    }

    private int ownerOf(Branch from, int tick) {
        return from.parent() >= 0 && tick < from.forkTick() ? ownerOf(branches.get(from.parent()), tick) : from.id();
    }
}
