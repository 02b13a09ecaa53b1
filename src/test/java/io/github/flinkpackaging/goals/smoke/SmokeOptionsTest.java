package io.github.flinkpackaging.goals.smoke;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class SmokeOptionsTest {
    @Test
    void splitsArgumentsAsUsersTypeThem() {
        assertThat(SmokeOptions.split("--topic,orders")).containsExactly("--topic", "orders");
        assertThat(SmokeOptions.split("--topic, orders")).containsExactly("--topic", "orders");
        assertThat(SmokeOptions.split(" --brokers a:1,b:2\n --name='big orders' \"\""))
                .containsExactly("--brokers", "a:1,b:2", "--name=big orders", "");
        assertThat(SmokeOptions.split(" ")).isEmpty();
    }

    @Test
    void namesAValueThatItCannotUse() {
        assertThatThrownBy(() -> new SmokeOptions(List.of(), "2m", null, null))
                .hasMessageContaining("smokeTimeout is '2m'");
        assertThatThrownBy(() -> new SmokeOptions(List.of(), null, null, "absent"))
                .hasMessageContaining("no bin/java");
    }
}
