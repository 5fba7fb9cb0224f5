package ghostlab.student;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs one student's class for GhostLab, as runner.py does a Python file. Each message is a line of fields with tabs between them.
 *
 * <p>GhostLab sends {@code maze} and {@code problem}, which have no reply, and the questions {@code heuristic}, {@code search},
 * {@code ghost} and {@code player}. The reply is {@code answer} or {@code error}. Before that, the program may itself ask for
 * {@code successors} or {@code distances}.
 */
public final class Runner {
    private final Class<?> program;
    private final Problem problem;
    private final View view;
    private @Nullable Object instance;

    private Runner(Class<?> program, Channel channel, long seed) {
        this.program = program;
        problem = new Problem(channel);
        view = new View(channel, seed);
    }

    /** The arguments are the class's name and a seed. */
    public static void main(String[] args) {
        Channel channel = new Channel();
        try {
            new Runner(Class.forName(args[0]), channel, Long.parseLong(args[1])).serve(channel);
        } catch (ReflectiveOperationException | RuntimeException | Error thrown) {
            Throwable error =
                    (thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError)
                                    && thrown.getCause() != null
                            ? thrown.getCause()
                            : thrown;
            String file = args[0].substring(args[0].lastIndexOf('.') + 1) + ".java";
            int line = Stream.of(error.getStackTrace())
                    .filter(frame -> file.equals(frame.getFileName()))
                    .mapToInt(StackTraceElement::getLineNumber)
                    .findFirst()
                    .orElse(0);
            channel.send(List.of(
                    "error",
                    line,
                    error.getClass().getSimpleName() + (error.getMessage() == null ? "" : ": " + error.getMessage())));
            channel.receive();
        }
    }

    private void serve(Channel channel) throws ReflectiveOperationException {
        channel.send(List.of("answer"));
        while (true) {
            List<String> message = channel.receive();
            List<String> fields = message.subList(1, message.size());
            switch (message.get(0)) {
                case "maze" -> List.of(problem, view).forEach(board -> board.layOut(fields));
                case "problem" -> problem.pose(fields);
                default -> channel.send(answer(message.get(0), fields));
            }
        }
    }

    private List<Object> answer(String request, List<String> fields) throws ReflectiveOperationException {
        List<Object> reply = new ArrayList<>(List.of("answer"));
        if (request.equals("heuristic")) {
            Method heuristic =
                    require("heuristic", "double heuristic(State state, Problem problem)", State.class, Problem.class);
            for (String state : fields) {
                reply.add(String.valueOf(call(heuristic, new State(state), problem)));
            }
        } else if (request.equals("search")) {
            Object path = call(require("search", "List<State> search(Problem problem)", Problem.class), problem);
            (path == null ? List.of() : (Iterable<?>) path).forEach(state -> reply.add(((State) state).number));
        } else {
            view.look(fields);
            Optional<Method> target = find("target", View.class)
                    .filter(any ->
                            request.equals("ghost") && find("move", View.class).isEmpty());
            Object result = call(
                    target.isPresent() ? target.get() : require("move", "String move(View view)", View.class), view);
            if (target.isPresent() && !(result instanceof Place)) {
                throw new IllegalArgumentException(
                        "target returned " + result + ", which is not a tile such as new Spot(3, 5)");
            }
            target.ifPresent(any -> view.aim((Place) Objects.requireNonNull(result)));
            reply.addAll(
                    target.isPresent()
                            ? List.of(view.aim, view.note)
                            : List.of(view.aim, view.note, String.valueOf(result)));
        }
        return reply;
    }

    private Optional<Method> find(String name, Class<?>... parameters) {
        return Stream.of(program.getDeclaredMethods())
                .filter(method -> method.getName().equals(name)
                        && List.of(method.getParameterTypes()).equals(List.of(parameters)))
                .findFirst();
    }

    private Method require(String name, String signature, Class<?>... parameters) throws NoSuchMethodException {
        return find(name, parameters).orElseThrow(() -> new NoSuchMethodException("there is no method " + signature));
    }

    /** A method that is not static is called on one object, which lasts as long as the game or the search. */
    private @Nullable Object call(Method method, Object... arguments) throws ReflectiveOperationException {
        if (instance == null && !Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = program.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        method.setAccessible(true);
        return method.invoke(instance, arguments);
    }
}
