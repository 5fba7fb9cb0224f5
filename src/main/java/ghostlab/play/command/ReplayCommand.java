package ghostlab.play.command;

import ghostlab.batch.GameResult;
import ghostlab.files.Progress;
import ghostlab.game.Event;
import ghostlab.kit.command.ExitCode;
import ghostlab.kit.command.Table;
import ghostlab.replay.Playback;
import ghostlab.replay.Timeline;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@picocli.CommandLine.Command(name = "replay", description = "Plays a replay again and checks it against its record.")
public final class ReplayCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE")
    private Path file;

    @Option(names = "--events", description = "Print what happened, not just how it ended.")
    private boolean events;

    @Mixin
    private Table.FormatOption format = new Table.FormatOption();

    @Override
    public Integer call() {
        Timeline timeline = Playback.open(file, false, Progress.UNWATCHED);
        if (events) {
            printEvents(timeline);
        } else {
            Table table = format.table(spec, SimulateCommand.COLUMNS);
            SimulateCommand.add(table, GameResult.of(timeline.state(), List.of()));
            table.finish();
        }
        return ExitCode.OK;
    }

    private void printEvents(Timeline timeline) {
        Table table = format.table(spec, "tick", "event", "actor", "value");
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
