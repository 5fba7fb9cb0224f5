package ghostlab;

import ghostlab.ghost.lineup.Lineup;
import ghostlab.ghost.lineup.LineupFile;

/** Files as a student might write them. */
public final class Samples {
    /** Uses every key, condition and hook that a lineup file has. */
    public static final String LINEUP = """
            # Everything at once.
            format: 1
            name: C# hunters
            waves: 2s, 90 ticks 1.5 seconds
            fright: 3s

            ghost: all
              steering: bfs
            ghost: Pinky
              target: ahead tiles=2 overflow=no
              look-every: 20 ticks
              only-when-approached: yes
              aim-error: 3
              redraw-error: yes
              bursts: yes
              think: every 30 ticks
              reuse-path: yes
            ghost: blinky, clyde
              mind: Hunter  # declared below
              think: at junctions
              same-dice: yes

            machine: hunter
              state: Lie in wait
                target: patrol waypoints=1,1 6,5
                on leave: send tally-ho
                when after 2s and chase time: Hunt
                when sees him and not powered: Hunt
                when message tally-ho: Hunt
                when pellet: Hide
              state: Hunt
                target: player
                steering: wander
                on message pellet: reverse
                when powered and nearer than 9: Hide
                when farther than 12 and cannot see him and scatter time: Lie in wait
              state: Hide
                target: corner
                on enter: reverse
                when arrived: Lie in wait
            """;

    private Samples() {}

    public static Lineup lineup(String text) {
        return LineupFile.parse("mine.lineup", text, 1).lineup();
    }
}
