package ghostlab.kit.command;

import ghostlab.files.Sheet;
import java.util.List;
import picocli.CommandLine.Option;

/** A command whose results are a table, in the format that the user asks for. */
public abstract class TableCommand extends Subcommand {
    @Option(
            names = "--format",
            order = 1,
            paramLabel = "table|csv|json|latex",
            description = "How to print results (default: table).")
    private Table.Format format = Table.Format.TABLE;

    protected final Table table(String... columns) {
        return table(List.of(columns));
    }

    protected final Table table(List<String> columns) {
        return new Table(spec.commandLine().getOut(), format, columns);
    }

    protected final void print(Sheet sheet) {
        Table table = table(sheet.columns());
        sheet.rows().forEach(row -> table.add(row.toArray()));
        table.finish();
    }
}
