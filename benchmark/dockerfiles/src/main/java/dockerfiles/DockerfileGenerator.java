package dockerfiles;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes up a build context from a seed. Many of its forms are ones that the reader does not know. */
final class DockerfileGenerator {
    /** Such as {@code <<a|b>>}, of which one is picked. */
    private static final Pattern CHOICE = Pattern.compile("<<((?:(?!<<|>>).)*\\|(?:(?!<<|>>).)*)>>");

    private static final List<String> USUAL_COMMANDS = List.of(
            "wget -q -P @DIR @URL/@JAR",
            "wget -q -O @DIR/@JAR @URL/@JAR",
            "wget -q -O - @URL/@JAR > @DIR/@JAR",
            "cd @DIR && wget -q @URL/@JAR",
            "<<cp|cp -p|cp -a|mv|ln|ln -s|install|install -m 600|cp -n|busybox cp>> /in/@JAR @DIR/",
            "cp /in/<<*|a-*|?-1.0.jar|[ab]-1.0.jar>> @DIR",
            "cp -r /in<<|/|/.>> @DIR",
            "cat /in/@JAR > @DIR/@JAR",
            "<<cp|mv>> /opt/flink/opt/<<@OPT|flink-s3-*.jar>> @DIR/",
            "<<rm -f|unlink|busybox rm>> @LIB/@STOCK",
            "rm -f @LIB/<<*json*|flink-json-1.19.0.jar|flink-[cj]*|a-*.jar|@JAR>>",
            "rm -rf <<@DIR/@JAR|/in|/opt/flink/plugins/p|/opt/flink/lib/extra|/tmp/*>>",
            "mv @LIB/@STOCK <</tmp/|/opt/flink/opt|/opt/flink/lib/off.bak>>",
            "chmod <<644|600|640|a+r|o-r|+x|go=|-R a+rX>> @DIR/*",
            "chown <<-R flink:flink|-R root|flink|-R 9999>> @DIR",
            "D=@DIR; cp /in/@JAR $D",
            "export D=@DIR; sh -c 'cp /in/@JAR $D/'",
            "F=/in/@JAR; cp $F @DIR/${F##*/}",
            "for j in a b; do cp /in/$j-1.0.jar @DIR/; <<true|break|continue>>; done",
            "<<date|ls @DIR|uname -a|mkdir -p /var/x|touch /tmp/x|sha1sum /in/@JAR>>");

    private static final List<String> ODD_COMMANDS = List.of(
            "dd if=/in/@JAR of=@DIR/@JAR",
            "tar xf /in.tar -C @DIR",
            "cd @DIR && tar xf /in.tar",
            "find /in -name '@JAR' -exec cp {} @DIR \\;",
            "echo /in/@JAR | xargs -I{} cp {} @DIR",
            "ln -s <<../opt|opt|/opt/flink/opt>>/@OPT @DIR/",
            "find @LIB -name '*csv*' -delete",
            "<<:|echo x>> > @LIB/@STOCK",
            "chmod <<-R 755|700|-R 644|-R g+w>> @DIR",
            "umask 077 && cp /in/@JAR @DIR/",
            "D=/tmp; <<true|false>> && D=@DIR; cp /in/@JAR $D/",
            "D=@DIR; sh -c 'cp /in/@JAR $D/tmp/'",
            "cp /in/@JAR $(<<echo @DIR|dirname @DIR/x>>)",
            "for j in <</in/*.jar|$(ls /in/*)>>; do cp $j @DIR/; done",
            "ln -s /opt/flink/lib /l && cp /in/@JAR /l/",
            "echo 'JAVA_VERSION=\"17\"' > /opt/java/openjdk/release",
            "sed -i s/11/17/ $JAVA_HOME/release");

    private static final List<String> WRAPPERS = List.of(
            "if <<true|false|[ -d /in ]|[ -f /absent ]>>; then @; fi",
            "if <<true|false>>; then true; else @; fi",
            "<<[ -d /in ]|[ -d /absent ]|grep -q flink /etc/passwd|false>> <<&&|\\|\\|>> { @; }; true",
            "[ -d <</in|/absent>> ] \\|\\| exit 0; @",
            "{ @; } \\|\\| true",
            "( @ )",
            "( cd /tmp ); @",
            "f() { @; }; <<f|true>>",
            "case <<a|b>> in a) @;; esac",
            "while <<true|false>>; do @; break; done",
            "X=$( @ )",
            "set -e; @; true");

    private static final List<String> INSTRUCTIONS = List.of(
            "COPY <<|--chown=flink:flink |--chmod=600 |--chmod=644 |--chown=flink --chmod=600 >>jars/@JAR @DIR<</|/@JAR|>>",
            "COPY jars<<|/|/*.jar|/a-*>> @DIR/",
            "ADD <<|--chown=flink:flink |--chmod=644 |--chown=9999 >>@URL/@JAR @DIR/",
            "ADD in.tar @DIR/",
            "COPY --from=tools <</out/|/out/@JAR|/out/*.jar>> @DIR/",
            "COPY --from=tools /out /opt/flink/",
            "WORKDIR <</tmp|/opt/flink/lib|/opt|/opt/flink>>",
            "ENV <<TARGET=@DIR|TARGET @DIR>>\nRUN cp /in/@JAR $TARGET/",
            "ARG NAME=@JAR\nCOPY jars/${NAME} @DIR/",
            "RUN --mount=type=bind,source=jars,target=/mnt/jars cp /mnt/jars/@JAR @DIR/",
            "RUN [\"cp\", \"/in/@JAR\", \"@DIR/\"]",
            "VOLUME <</data|/opt/flink/lib>>",
            "LABEL a=b",
            "FROM current");

    private final Map<String, String> files = new LinkedHashMap<>();
    private final Random random;
    private final String address;

    /** Half of the files keep to the usual commands, so that the reader has something to state. */
    private final boolean isOdd;

    /** @param address of a server that has the jars */
    DockerfileGenerator(long seed, String address) {
        this.random = new Random(new Random(seed).nextLong());
        this.address = address;
        this.isOdd = random.nextBoolean();
    }

    /** The Dockerfile and the files beside it, by name. */
    Map<String, String> generate() {
        List<String> lines = new ArrayList<>(
                List.of("FROM flink:1.20.1 AS tools", "COPY jars /in", "RUN mkdir /out && cp /in/@JAR /out/"));
        lines.add(pick(List.of(
                "LABEL a=b", "ADD @URL/@JAR /out/", "RUN tar xf /dev/null -C /out \\|\\| true", "COPY jars /out/lib")));
        lines.addAll(List.of(
                "FROM flink:1.20.1 AS s0",
                "COPY jars /in",
                "COPY in.tar /",
                "RUN mkdir -p usrlib plugins/p lib/extra"));
        int stage = 0;
        for (int steps = 1 + random.nextInt(4); steps > 0; steps--) {
            String line = random.nextInt(5) < 2 ? pick(INSTRUCTIONS) : run();
            lines.add(line.equals("FROM current") ? "FROM s" + stage + " AS s" + ++stage : line);
        }
        lines.add("COPY target/job.jar /opt/flink/usrlib/job.jar");
        files.put("Dockerfile", String.join("\n", lines) + "\n");
        if (random.nextInt(10) == 0) {
            files.put(
                    ".dockerignore",
                    pick(List.of("jars/b-*\n", "**/c-1.0.jar\n", "jars\n!jars/a-1.0.jar\n", "*.md\n")));
        }
        files.replaceAll((name, text) -> fill(text));
        return files;
    }

    private String run() {
        String command = command();
        if (random.nextInt(4) == 0) {
            command += pick(List.of(" && ", "; ")) + command();
        }
        if (isOdd && random.nextInt(2) == 0) {
            command = pick(WRAPPERS).replace("@", command);
        }
        if (random.nextInt(8) > 0) {
            return "RUN " + command;
        }
        String script = "step" + files.size() + ".sh";
        files.put(script, "#!/bin/sh\n" + command + "\n");
        return "COPY --chmod=755 " + script + " /bin/\nRUN " + pick(List.of("", "sh /bin/", ". /bin/", "sh < /bin/"))
                + script;
    }

    private String command() {
        return pick(isOdd && random.nextBoolean() ? ODD_COMMANDS : USUAL_COMMANDS);
    }

    private String fill(String template) {
        String text = template.replace("\\|", "\0");
        for (Matcher choice = CHOICE.matcher(text); choice.find(); choice = CHOICE.matcher(text)) {
            text = text.substring(0, choice.start())
                    + pick(List.of(choice.group(1).split("\\|", -1)))
                    + text.substring(choice.end());
        }
        return Pattern.compile("@[A-Z]+")
                .matcher(text)
                .replaceAll(name -> Matcher.quoteReplacement(valueOf(name.group())))
                .replace('\0', '|');
    }

    private String valueOf(String name) {
        return switch (name) {
            case "@URL" -> address;
            case "@JAR" -> pick(RealBuilder.ADDED);
            case "@STOCK" -> pick(List.of("flink-json-1.20.1.jar", "flink-csv-1.20.1.jar"));
            case "@OPT" -> RealBuilder.IN_OPT;
            case "@LIB" -> pick(List.of("lib", "/opt/flink/lib", "$FLINK_HOME/lib"));
            default ->
                pick(List.of(
                        "lib",
                        "./lib",
                        "/opt/flink/lib",
                        "${FLINK_HOME}/lib",
                        "/opt/flink/lib/extra",
                        "/opt/flink/plugins/p",
                        "/opt/flink/usrlib",
                        "/tmp"));
        };
    }

    private String pick(List<String> options) {
        return options.get(random.nextInt(options.size()));
    }
}
