package ghostlab.kit.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;

class LatestTaskRunnerTest {
    @Test
    void aResultThatNewerWorkHasReplacedIsNeverDelivered() throws Exception {
        Semaphore replaced = new Semaphore(0);
        CompletableFuture<String> first = new CompletableFuture<>();
        SwingUtilities.invokeAndWait(() -> {
            LatestTaskRunner background = new LatestTaskRunner("test");
            background.submit(
                    () -> {
                        replaced.acquireUninterruptibly();
                        return "old";
                    },
                    first::complete);
            background.submit(() -> "new", first::complete);
            replaced.release();
        });
        assertThat(first.get(1, TimeUnit.MINUTES)).isEqualTo("new");
    }
}
