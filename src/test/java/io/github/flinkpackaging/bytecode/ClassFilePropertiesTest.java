package io.github.flinkpackaging.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.bytecode.text.StringFlow;
import io.github.flinkpackaging.testing.Javac;
import java.util.List;
import java.util.Set;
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

    @net.jqwik.api.Example
    void stepsOverSwitchesAndWideInstructions() throws MalformedClassException {
        ClassFile file = ClassFile.parse(CLASS.clone());
        assertThat(file.references(file.member("run(IJ)Ljava/lang/String;")))
                .filteredOn(reference -> reference.name.equals("run")
                        || reference.name.equals("toString")
                        || reference.owner.equals("x"))
                .extracting(reference -> reference.flow)
                .containsExactly(Reference.Flow.SOMETIMES, Reference.Flow.GUARDED, Reference.Flow.UNLESS_RETURNED);
    }

    @Property(seed = "6", tries = 5000)
    void damageIsNeverACrash(@ForAll @IntRange(max = 100_000) int position, @ForAll byte value) {
        byte[] damaged = CLASS.clone();
        damaged[position % damaged.length] = value;
        assertThat(org.assertj.core.api.Assertions.catchThrowable(() -> {
                    ClassFile file = ClassFile.parse(damaged);
                    new StringFlow(name -> name.equals(file.name) ? file : null, Set.of()).follow(file, method -> true);
                    for (Member member : file.members()) {
                        file.placeOf(member, 0);
                        file.references(member);
                    }
                }))
                .satisfiesAnyOf(
                        none -> assertThat(none).isNull(),
                        failure -> assertThat(failure).isInstanceOf(MalformedClassException.class));
    }
}
