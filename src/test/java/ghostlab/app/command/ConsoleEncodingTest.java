package ghostlab.app.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsoleEncodingTest {
    @ParameterizedTest
    @CsvSource({
        "Windows 11, sun.stdout.encoding, cp850, false, IBM850",
        "Windows 11, stdout.encoding, cp850, true, IBM850",
        "Windows 11, stdout.encoding, Cp1252, false, UTF-8",
        "Windows 11, unrelated, cp850, true, UTF-8",
        "Windows 11, sun.stdout.encoding, cp99999, true, UTF-8",
        "Linux, sun.stdout.encoding, ANSI_X3.4-1968, true, UTF-8"
    })
    void onlyAWindowsConsoleGetsItsOwnEncoding(
            String system, String key, String value, boolean terminal, String wanted) {
        Properties properties = new Properties();
        properties.putAll(Map.of("os.name", system, key, value));
        assertThat(ConsoleEncoding.of("stdout", properties, () -> terminal).name())
                .isEqualTo(wanted);
    }
}
