package io.github.flinkpackaging.goals.smoke;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class ProcessTreeTest {
    @Test
    void endsAChildThatLostItsParent() throws IOException {
        ProcessTree.Exit exit = run("(sleep 600 & echo $!); exit 3", Duration.ofMinutes(5));

        assertThat(exit.status).isEqualTo(3);
        assertDies(exit.output.get(0));
    }

    @Test
    void endsAChildInASessionOfItsOwn() throws IOException {
        ProcessTree.Exit exit = run("(setsid sh -c 'echo $$; exec sleep 600 >&-' 2>&- &) | cat", Duration.ofMinutes(5));
        assertDies(exit.output.get(0));
    }

    @Test
    void endsAProcessAndItsChildrenAtTheLimit() throws IOException {
        ProcessTree.Exit exit = run("sleep 600 & echo $!; echo $$; wait", Duration.ofSeconds(1));

        assertThat(exit.status).isNull();
        assertThat(exit.output).hasSize(2).allSatisfy(ProcessTreeTest::assertDies);
    }

    @Test
    void keepsOnlyTheEndOfTheOutputAndGivesNoInput() throws IOException {
        ProcessTree.Exit exit = run("cat; seq 500000", Duration.ofMinutes(5));

        assertThat(exit.output).endsWith("500000").hasSizeLessThan(2000);
    }

    private static ProcessTree.Exit run(String script, Duration limit) throws IOException {
        return ProcessTree.run(new ProcessBuilder("sh", "-c", script), limit);
    }

    /** A killed process has no command, also while nothing has reaped it. */
    private static void assertDies(String pid) {
        assertThat(ProcessHandle.of(Long.parseLong(pid))
                        .flatMap(process -> process.info().command()))
                .isEmpty();
    }
}
