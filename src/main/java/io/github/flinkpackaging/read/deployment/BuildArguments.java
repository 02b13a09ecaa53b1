package io.github.flinkpackaging.read.deployment;

import io.github.flinkpackaging.model.Names;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The arguments with which a Dockerfile that serves several jobs is built for one of them. */
final class BuildArguments {
    private static final int LONGEST_PATH = 300;
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{(\\w+)}|\\$(\\w+)");

    /** By custom, an argument such as JAR_FILE is given the jar that was built, unless it goes into lib/. */
    private static final Pattern JAR_ARGUMENT = Pattern.compile(
            "(?im)^ *(?:COPY|ADD)(?: +--\\S+)* +\\$\\{?(\\w*jar(?:_?(?:file|path))?)}? +(?!(?:\\S*/)?(?:lib|plugins)\\b)");

    private BuildArguments() {}

    /** Such as JOB=orders, where a path is {@code jobs/${JOB}/target/${JOB}.jar}. */
    static Map<String, String> forJob(String dockerfile, Path context, JobIdentity job) {
        Map<String, String> arguments = new HashMap<>();
        if (!job.jar.startsWith(context) || !dockerfile.contains("$")) {
            return arguments;
        }
        String jar = Names.slashed(context.relativize(job.jar));
        for (Matcher whole = JAR_ARGUMENT.matcher(dockerfile); context.equals(job.module) && whole.find(); ) {
            arguments.put(whole.group(1), jar);
        }
        for (String word : dockerfile.split("[\\s\"',]+", 0)) {
            if (word.length() < LONGEST_PATH
                    && word.contains("/target/")
                    && word.indexOf('$') >= 0
                    && word.indexOf('$') < word.indexOf("/target/")) {
                bindModule(word.substring(0, word.indexOf("/target/")), jar, arguments);
            }
        }
        return arguments;
    }

    /** The path may start with the folder to which a build stage has copied the sources. */
    private static void bindModule(String written, String jar, Map<String, String> arguments) {
        Matcher variable = VARIABLE.matcher(written);
        if (!variable.find() || !jar.contains("/target/")) {
            return;
        }
        String module = jar.substring(0, jar.lastIndexOf("/target/"));
        String suffix = written.substring(variable.end());
        String prefix = written.substring(0, variable.start()).replaceFirst("^\\./", "");
        while (prefix.startsWith("/") && !module.startsWith(prefix.substring(1))) {
            prefix = prefix.substring(Math.max(1, prefix.indexOf('/', 1)));
        }
        prefix = prefix.replaceFirst("^/", "");
        if (module.startsWith(prefix)
                && module.endsWith(suffix)
                && module.length() > prefix.length() + suffix.length()) {
            String name = Objects.requireNonNullElse(variable.group(1), variable.group(2));
            arguments.put(name, module.substring(prefix.length(), module.length() - suffix.length()));
        }
    }
}
