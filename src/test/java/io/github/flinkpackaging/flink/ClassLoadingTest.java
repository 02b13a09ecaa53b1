package io.github.flinkpackaging.flink;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.flink.FlinkConfiguration.Setting;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassLoadingTest {
    private static final String LANG = "org/apache/commons/lang3/StringUtils";

    private static ClassLoading with(String... settings) {
        return new ClassLoading(new FlinkConfiguration(Stream.of(settings)
                .map(setting -> setting.split("=", 2))
                .map(parts -> new Setting(parts[0], parts[1], null))
                .toList()));
    }

    @Test
    void theJobWinsByDefaultExceptForFlinksOwnPrefixes() {
        assertThat(ClassLoading.DEFAULT.prefersCluster(LANG)).isFalse();
        assertThat(ClassLoading.DEFAULT.prefersCluster("org/slf4j/Logger")).isTrue();
    }

    @Test
    void parentFirstPrefersTheClusterAndNamesTheSettingWhereItMatters() {
        ClassLoading loading = with("classloader.resolve-order=Parent-First");
        assertThat(loading.prefersCluster(LANG)).isTrue();
        assertThat(loading.settingThatPrefersCluster(LANG))
                .hasToString("classloader.resolve-order: Parent-First (flinkConfiguration)");
        assertThat(loading.settingThatPrefersCluster("org/slf4j/Logger")).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.b.;org.apache.commons.", "[a.b., 'org.apache.commons.']"})
    void additionalPatternsAreAListInEitherNotation(String patterns) {
        ClassLoading loading = with("classloader.parent-first-patterns.additional=" + patterns);
        assertThat(loading.prefersCluster(LANG)).isTrue();
        assertThat(loading.prefersCluster("com/acme/Job")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"yarn-application,ORDER,true", "yarn-application,DISABLED,false", "yarn-session,ORDER,false"})
    void libSeesTheJobOnYarn(String target, String inclusion, boolean sees) {
        ClassLoading loading = with("execution.target=" + target, "yarn.classpath.include-user-jar=" + inclusion);
        assertThat(loading.clusterSeesJob()).isEqualTo(sees);
    }
}
