package ghostlab.program;

import ghostlab.files.Names;
import ghostlab.files.ProgramFile;
import ghostlab.files.TextFiles;
import java.io.File;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.eclipse.jdt.core.compiler.CategorizedProblem;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.core.compiler.IProblem;
import org.eclipse.jdt.internal.compiler.ClassFile;
import org.eclipse.jdt.internal.compiler.CompilationResult;
import org.eclipse.jdt.internal.compiler.ICompilerRequestor;
import org.eclipse.jdt.internal.compiler.batch.CompilationUnit;
import org.eclipse.jdt.internal.compiler.batch.Main;

/** Compiles a student's Java in memory, once for each version of its files. */
final class JavaClasses {
    private static final int MOST_FILES = 1000;
    private static final int MOST_KEPT = 64;
    private static final Pattern WORD = Pattern.compile("\\p{javaJavaIdentifierPart}++");
    private static final Pattern DECLARATION = Pattern.compile("\\b(?:class|record|enum|interface)\\s++(" + WORD + ")");

    private record Source(String name, String text) {}

    /** {@code classes} has three fields for each: its name, its file's name and its bytes. */
    private record Compiled(List<String> classes, List<CategorizedProblem> errors) {}

    private static final Map<List<Source>, Compiled> COMPILED = new ConcurrentHashMap<>();

    private JavaClasses() {}

    /** The classes as {@link ghostlab.student.Runner} takes them, the main file's first. Other files join only if it needs them. */
    static List<String> of(ProgramFile program) {
        Source main = new Source(program.name(), Launch.source(program, program.path()));
        Compiled compiled = compiled(List.of(main));
        if (!compiled.errors().isEmpty()) {
            compiled = compiled(withThoseUsed(main, program));
        }
        if (!compiled.errors().isEmpty()) {
            CategorizedProblem first = compiled.errors().get(0);
            boolean lacksAFile = first.getID() == IProblem.UndefinedType
                    || first.getID() == IProblem.UndefinedName
                    || first.getID() == IProblem.ImportNotFound;
            String file = new String(first.getOriginatingFileName());
            throw new ProgramFailure(file, first.getSourceLineNumber(), first.getMessage(), lacksAFile);
        }
        return compiled.classes().isEmpty() ? List.of("") : compiled.classes();
    }

    /** Each file that declares a type which those before it name and do not declare. */
    private static List<Source> withThoseUsed(Source main, ProgramFile program) {
        List<Source> used = new ArrayList<>(List.of(main));
        List<Source> others = otherFiles(program);
        Set<String> declared = new HashSet<>(typesIn(main));
        for (int at = 0; at < used.size(); at++) {
            Set<String> words = found(WORD, 0, used.get(at));
            for (Source other : others) {
                Set<String> offered = program.home() == null ? Set.of(TextFiles.stem(other.name())) : typesIn(other);
                if (!used.contains(other)
                        && offered.stream().anyMatch(type -> words.contains(type) && !declared.contains(type))) {
                    used.add(other);
                    declared.addAll(typesIn(other));
                }
            }
        }
        return used;
    }

    private static Set<String> typesIn(Source source) {
        return found(DECLARATION, 1, source);
    }

    private static Set<String> found(Pattern pattern, int group, Source source) {
        Stream<MatchResult> matches = pattern.matcher(source.text()).results();
        return matches.map(match -> match.group(group)).collect(Collectors.toSet());
    }

    private static List<Source> otherFiles(ProgramFile program) {
        List<Source> sources = new ArrayList<>();
        program.folders().stream()
                .flatMap(folder ->
                        FileUtils.listFiles(folder.toFile(), new String[] {"java"}, program.home() != null).stream())
                .map(File::toPath)
                .filter(file -> !file.equals(program.path().toAbsolutePath()) && !TextFiles.isSystemsOwn(file))
                .distinct()
                .sorted()
                .limit(MOST_FILES)
                .forEach(file -> {
                    try {
                        sources.add(new Source(String.valueOf(file.getFileName()), Launch.source(program, file)));
                    } catch (ProgramFailure unreadable) {
                        // If it is needed, the compiler says which type is missing.
                    }
                });
        return sources;
    }

    private static Compiled compiled(List<Source> sources) {
        Compiled known = COMPILED.get(sources);
        if (known != null) {
            return known;
        }
        Compiled made = new InMemory(sources).run();
        if (COMPILED.size() >= MOST_KEPT) {
            COMPILED.clear();
        }
        COMPILED.put(sources, made);
        return made;
    }

    /** Our own classes, unless they are part of the runtime, as in the self-contained application. */
    static String ourClassPath() {
        if (JavaClasses.class.getModule().isNamed()) {
            return Path.of(System.getProperty("java.home"), "conf").toString();
        }
        CodeSource source = JavaClasses.class.getProtectionDomain().getCodeSource();
        return Path.of(URI.create(source.getLocation().toString())).toString();
    }

    /** The Eclipse compiler's command line, with its reading and writing of files replaced. */
    private static final class InMemory extends Main {
        private final List<Source> sources;
        private final List<String> classes = new ArrayList<>();
        private final List<CategorizedProblem> errors = new ArrayList<>();

        InMemory(List<Source> sources) {
            super(new PrintWriter(Writer.nullWriter()), new PrintWriter(Writer.nullWriter()), false, null, null);
            this.sources = sources;
        }

        Compiled run() {
            compile(new String[] {
                "-17", "-proc:none", "-nowarn", "-g", "-cp", ourClassPath(), "-d", "none", "Unread.java"
            });
            errors.sort(Comparator.comparingInt(CategorizedProblem::getSourceLineNumber));
            return new Compiled(classes, errors);
        }

        @Override
        public CompilationUnit[] getCompilationUnits() {
            return sources.stream()
                    .map(source -> {
                        CompilationUnit unit = new CompilationUnit(source.text().toCharArray(), source.name(), "UTF-8");
                        // Course sites rename files, so a public class need not have its file's name.
                        unit.mainTypeName = null;
                        return unit;
                    })
                    .toArray(CompilationUnit[]::new);
        }

        @Override
        public ICompilerRequestor getBatchRequestor() {
            return this::keep;
        }

        private void keep(CompilationResult result) {
            if (result.hasErrors()) {
                errors.addAll(List.of(result.getErrors()));
            }
            for (ClassFile made : result.getClassFiles()) {
                classes.add(CharOperation.toString(made.getCompoundName()));
                classes.add(Names.shortened(new String(result.getFileName()), 200));
                classes.add(Base64.getEncoder().encodeToString(made.getBytes()));
            }
        }
    }
}
