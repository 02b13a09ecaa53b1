package io.github.flinkpackaging.analysis.classpath;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Map;
import org.junit.jupiter.api.Test;

class ClassMapTest {
    private final ClassPath path = ClassPath.of();
    private final Map<ResolvedClass, String> map = new ClassMap<>();

    @Test
    void keepsTheOrderOfTheFirstPut() {
        ResolvedClass first = path.resolve("a/First");
        ResolvedClass second = path.resolve("a/Second");
        ResolvedClass third = path.resolve("a/Third");
        map.put(third, "old");
        map.put(first, "one");

        assertThat(map.put(third, "new")).isEqualTo("old");
        assertThat(map.entrySet()).containsExactly(Map.entry(third, "new"), Map.entry(first, "one"));
        assertThat(map.get(second)).isNull();
    }

    @Test
    void neverTakesAClassForThatOfAnotherPathWithItsNumber() {
        map.put(path.resolve("a/First"), "one");
        ResolvedClass stranger = ClassPath.of().resolve("a/First");

        assertThat(map.get(stranger)).isNull();
        assertThatIllegalArgumentException().isThrownBy(() -> map.put(stranger, "two"));
    }
}
