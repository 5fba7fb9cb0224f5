package ghostlab.play.command;

import ghostlab.batch.GameResult;
import ghostlab.files.Progress;
import ghostlab.game.Event;
import ghostlab.kit.command.ExitCode;
import ghostlab.kit.command.Table;
import ghostlab.kit.command.TableCommand;
import ghostlab.replay.Playback;
import ghostlab.replay.Timeline;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@picocli.CommandLine.Command(name = "replay", description = "Plays a replay again and checks it against its record.")
public final class ReplayCommand extends TableCommand {
    @Parameters(paramLabel = "FILE")
    private Path file;

    @Option(names = "--events", description = "Print what happened, not just how it ended.")
    private boolean events;

    @Override
    public Integer call() {
        Timeline timeline = Playback.open(file, false, Progress.UNWATCHED);
        if (events) {
            printEvents(timeline);
        } else {
            Table table = table(SimulateCommand.COLUMNS);
            SimulateCommand.add(table, GameResult.of(timeline.state(), List.of()));
            table.finish();
        }
        return ExitCode.OK;
    }

    private void printEvents(Timeline timeline) {
        Table table = table("tick", "event", "actor", "value");
        for (Event event : timeline.branch().events(0, timeline.tick())) {
            String value = event.value().toLowerCase(Locale.ROOT);
            table.add(
                    event.tick(),
                    event.kind(),
                    event.ghost(),
                    value.isEmpty() ? null : value.matches("\\d{1,9}") ? Integer.valueOf(value) : value);
        }
        table.finish();
    }
}
