package ghostlab.homework;

import ghostlab.files.BadInputException;
import ghostlab.files.NamedTable;
import ghostlab.files.Names;
import ghostlab.files.TextFiles;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads a class list as a spreadsheet or a course site exports it. */
public final class Roster {
    public static final int MOST_STUDENTS = 1000;

    private static final List<String> ID_COLUMNS = List.of(
            "id", "student_id", "id_number", "student_number", "sis_user_id", "username", "email", "email_address");

    private Roster() {}

    public static List<Pupil> read(Path file, Consumer<String> notes) {
        String top = TextFiles.read(file)
                .lines()
                .limit(10)
                .collect(Collectors.joining("\n"))
                .toLowerCase(Locale.ROOT)
                .replaceAll("(?<=\\p{L})[ -](?=\\p{L})", "_");
        String column = ID_COLUMNS.stream()
                .filter(name ->
                        Pattern.compile("\\b" + name + "\\b").matcher(top).find())
                .findFirst()
                .orElse("id");
        Map<String, Pupil> pupils = new LinkedHashMap<>();
        NamedTable.read(file, List.of(column), notes, row -> {
            if (row.get(column).isEmpty()) {
                notes.accept("line " + row.line() + " has no id, and is left out");
                return;
            }
            String where = file + ", line " + row.line();
            Pupil pupil = BadInputException.naming(where, () -> new Pupil(row.get(column), nameIn(row)));
            if (pupils.put(pupil.id().toLowerCase(Locale.ROOT), pupil) != null) {
                throw new BadInputException(where + ": another student has the id " + Names.quote(pupil.id()));
            }
            if (pupils.size() > MOST_STUDENTS) {
                throw new BadInputException(where + ": past the limit of 1,000 students");
            }
        });
        if (pupils.isEmpty()) {
            throw new BadInputException(file + ": there are no students under its header");
        }
        return List.copyOf(pupils.values());
    }

    private static String nameIn(NamedTable.Row row) {
        String inParts = Stream.of("first_name", "given_name", "last_name", "surname", "family_name")
                .map(row::get)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
        String name = StringUtils.firstNonEmpty(
                row.get("name"), row.get("full_name"), row.get("student"), row.get("student_name"));
        return Names.shortened(name == null ? inParts : name, 100);
    }
}
