package io.github.flinkpackaging.read.bytecode.strings;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.model.SymbolicString;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.testing.Javac;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Holds the flow to a real JVM, on generated programs. */
class StringAnalysisPropertiesTest {
    private static final int INPUTS = 16;

    /** Nothing is built of what was built, which would give more combinations than the flow keeps. */
    private static final List<String> STATEMENTS = List.of(
            "VAR = WORD;",
            "built = VAR + WORD; if (TEST) built += WORD;",
            "VAR = VAR;",
            "VAR = pick(TEST, VAR, WORD);",
            "built = String.format(\"<%s>\", VAR);",
            "built = new StringBuilder(VAR).append('-').append(n).toString();",
            "box.set(VAR);",
            "VAR = box.text;",
            "n++;",
            "out.add(VAR);",
            "out.add(VAR);",
            "if (TEST) { BLOCK }",
            "if (TEST) { BLOCK } else { BLOCK }",
            "if (TEST) { out.add(VAR); return; }",
            "switch (NUMBER) { case 0: BLOCK case 1: BLOCK break; default: BLOCK }",
            "for (String LOCAL : java.util.List.of(WORD, WORD)) { VAR = LOCAL; if (TEST) continue; BLOCK }",
            "for (int LOCAL = 0; LOCAL < 3; LOCAL++) { BLOCK if (TEST) break; }",
            "{ int LOCAL = 0; do { BLOCK } while (++LOCAL < 2); }",
            "try { BLOCK } finally { BLOCK }",
            "java.util.List.of(VAR, WORD).forEach(box::set);");

    private static final Map<String, List<String>> CHOICES = Map.of(
            "VAR", List.of("a", "b", "shared"),
            "WORD", List.of("\"x\"", "\"y\"", "\"\""),
            "NUMBER", List.of("n", "input % 3"),
            "TEST",
                    List.of(
                            "(input & 1) > 0",
                            "(input & 2) > 0",
                            "input > 7",
                            "n == 1",
                            "a.equals(\"x\")",
                            "b.isEmpty()"));

    private static final Pattern SLOT = Pattern.compile("VAR|WORD|NUMBER|TEST|BLOCK");

    @Property(seed = "6", tries = 60)
    void everyTextThatARunGivesAwayIsOneThatTheFlowExpects(@ForAll long seed) throws Exception {
        String source = """
                public class Program {
                    static String shared = "s";
                    String text = "t";
                    void set(String other) { text = other; }
                    static String pick(boolean first, String one, String other) { return first ? one : other; }
                    public static void run(int input, java.util.Set<String> out) {
                        String a = "a"; String b = "b"; String built = ""; int n = 0; Program box = new Program(); shared = "s";
                        %s
                        out.add(a); out.add(b); out.add(built); out.add(shared); out.add(box.text);
                    }
                }""".formatted(block(new Random(seed), 0));
        byte[] bytes = Javac.compile(seed % 2 == 0 ? 8 : 17, List.of(), List.of(source))
                .get("Program.class");

        Set<String> given = new HashSet<>();
        Class<?> program = new ProgramLoader().define(bytes);
        for (int input = 0; input < INPUTS; input++) {
            program.getMethod("run", int.class, Set.class).invoke(null, input, given);
        }

        ClassFile file = ClassFile.parse(bytes);
        StringAnalysis flow =
                new StringAnalysis(name -> name.equals("Program") ? file : null, List.of(file), any -> true, 1_000_000);
        flow.followCalled(file, signature -> signature.name.equals("run"));
        Set<String> expected = new HashSet<>();
        for (SinkCall call : flow.sinkCalls()) {
            call.argument(0).variants().forEach(variant -> expected.add(patternOf(variant)));
        }
        assertThat(flow.notFollowed()).isEmpty();
        assertThat(given)
                .as(source)
                .allMatch(Pattern.compile(String.join("|", expected)).asMatchPredicate());
    }

    /** A hole may be anything. */
    private static String patternOf(SymbolicString text) {
        return text.toString().replace(String.valueOf(SymbolicString.HOLE), ".*");
    }

    private static String block(Random random, int depth) {
        StringBuilder block = new StringBuilder();
        for (int count = depth == 0 ? 5 : 2; count > 0; count--) {
            String statement = STATEMENTS.get(random.nextInt(STATEMENTS.size()));
            if (depth < 2 || !statement.contains("BLOCK")) {
                block.append(SLOT.matcher(statement.replace("LOCAL", "i" + depth))
                        .replaceAll(slot -> fill(slot.group(), random, depth)));
            }
        }
        return block.toString();
    }

    private static String fill(String slot, Random random, int depth) {
        List<String> choices = CHOICES.get(slot);
        return choices == null ? block(random, depth + 1) : choices.get(random.nextInt(choices.size()));
    }

    private static final class ProgramLoader extends ClassLoader {
        Class<?> define(byte[] bytes) {
            return defineClass("Program", bytes, 0, bytes.length);
        }
    }
}
