package io.github.flinkpackaging.read.bytecode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.flinkpackaging.read.bytecode.strings.StringAnalysis;
import io.github.flinkpackaging.testing.Javac;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ClassFilePropertiesTest {
    private static final byte[] CLASS =
            Javac.compile(17, List.of(), List.of("""
            class Sample {
                static final String FIELD = "a".trim();
                static String run(int n, long wide) {
                    StringBuilder text = new StringBuilder(FIELD);
                    switch (n) { case 1: case 2: case 3: text.append("x"); break; default: n += 1000; }
                    switch (n) { case 1: case 1000: return "y" + wide; default: }
                    try { Runnable task = () -> run(0, 0); task.run(); } catch (Throwable failure) { return "z"; }
                    return text.toString();
                }
            }
            """)).get("Sample.class");

    @Example
    void aClassThatIsCutShortIsRefused() {
        for (int length = 0; length < CLASS.length; length++) {
            byte[] start = Arrays.copyOf(CLASS, length);
            assertThatThrownBy(() -> ClassFile.parse(start)).isInstanceOf(MalformedClassException.class);
        }
    }

    @Property(seed = "6", tries = 5000)
    void damageIsNeverACrash(@ForAll @IntRange(max = 100_000) int position, @ForAll byte value) {
        byte[] damaged = CLASS.clone();
        damaged[position % damaged.length] = value;
        assertThat(org.assertj.core.api.Assertions.catchThrowable(() -> {
                    ClassFile file = ClassFile.parse(damaged);
                    new StringAnalysis(
                                    name -> name.equals(file.name) ? file : null, List.of(file), any -> true, 100_000)
                            .followUncalled(file);
                    for (ClassMember member : file.members()) {
                        file.references(member, CodeAuthor.JOB, name -> true);
                        file.references(member, CodeAuthor.LIBRARY, name -> true);
                        file.linesOf(member);
                    }
                    file.annotations();
                    file.assignments();
                    file.namedClasses();
                    file.tree();
                }))
                .satisfiesAnyOf(
                        none -> assertThat(none).isNull(),
                        failure -> assertThat(failure).isInstanceOf(MalformedClassException.class));
    }
}
