package ghostlab.app.window;

import ghostlab.files.BadInputException;
import ghostlab.files.RecoveryCopies;
import ghostlab.files.Threads;
import ghostlab.kit.shell.Document;
import ghostlab.kit.shell.Host;
import ghostlab.kit.task.Job;
import ghostlab.kit.task.LatestTaskRunner;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.words.Words;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Keeps a copy of all unsaved work in the settings folder, and offers what an earlier window left there. */
final class Recovery {
    private static final int MILLIS_BETWEEN_COPIES = 3000;
    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofPattern("d MMMM, HH:mm", Locale.ENGLISH).withZone(ZoneId.systemDefault());

    private final Host host;
    private final Workspaces workspaces;
    private final ExecutorService writer = Threads.single("recovery");
    private final Timer timer = new Timer(MILLIS_BETWEEN_COPIES, due -> keepCopies());

    // These belong to the writer's thread.
    private final RecoveryCopies copies;
    private final Map<String, Object> written = new HashMap<>();
    private boolean complained;

    Recovery(Host host, Workspaces workspaces) {
        this.host = host;
        this.workspaces = workspaces;
        copies = new RecoveryCopies(host.settings().folder());
    }

    void start() {
        timer.start();
        inBackground(() -> {
            List<RecoveryCopies> abandoned = copies.abandoned();
            SwingUtilities.invokeLater(() -> abandoned.forEach(this::offer));
        });
    }

    private void keepCopies() {
        workspaces.documents().forEach((name, document) -> {
            Object work = document.unsaved().get();
            inBackground(() -> keep(name, work));
        });
    }

    private void keep(String name, @Nullable Object work) {
        if (work != null && !work.equals(written.get(name))) {
            copies.save(name, work);
            written.put(name, work);
        } else if (work == null && written.remove(name) != null) {
            copies.remove(name);
        }
    }

    private void inBackground(Runnable work) {
        if (writer.isShutdown()) {
            return;
        }
        writer.execute(() -> {
            try {
                work.run();
            } catch (BadInputException failure) {
                if (!complained) {
                    SwingUtilities.invokeLater(() -> host.say(Words.of("recovery.failed", failure.getMessage())));
                }
                complained = true;
            }
        });
    }

    private void offer(RecoveryCopies left) {
        List<String> names =
                left.names().stream().filter(name -> Words.has(keyOf(name))).toList();
        String list = names.stream()
                .map(name -> Words.of("recovery.line", Words.of(keyOf(name)), WHEN.format(left.savedAt(name))))
                .collect(Collectors.joining("\n"));
        JComponent offer = Dialogs.text(Words.of("recovery.offer", list));
        String[] buttons = {"recovery.recover", "unsaved.discard", "recovery.later"};
        boolean asks = !names.isEmpty() && timer.isRunning();
        String answer = asks ? Dialogs.ask(host.frame(), "recovery.title", offer, buttons) : "recovery.later";
        for (String name : names) {
            if (answer.equals("recovery.recover")) {
                Dialogs.guard(() -> workspaces.showDocument(name).ifPresent(document -> recover(left, name, document)));
            } else if (answer.equals("unsaved.discard")) {
                inBackground(() -> left.remove(name));
            }
        }
        inBackground(left::release);
    }

    private static String keyOf(String name) {
        return "recovery." + name.substring(name.indexOf('.') + 1);
    }

    /** The old copy goes only once this window has written its own. */
    private <C> void recover(RecoveryCopies left, String name, Document<C> document) {
        if (document.mayDiscard(host.frame())) {
            Object before = document.unsaved().get();
            Job.run(host.frame(), "job.opening", progress -> left.load(name, document.type()))
                    .ifPresent(copy -> {
                        document.recover().accept(copy);
                        Object work = document.unsaved().get();
                        if (work != null && (work.equals(copy) || !work.equals(before))) {
                            inBackground(() -> {
                                keep(name, work);
                                left.remove(name);
                            });
                        }
                    });
        }
    }

    /** The user has saved or given up everything, so the copies go. */
    void close() {
        timer.stop();
        inBackground(() -> copies.names().forEach(copies::remove));
        LatestTaskRunner.finish(writer);
    }
}
