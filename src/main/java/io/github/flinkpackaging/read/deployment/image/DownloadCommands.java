package io.github.flinkpackaging.read.deployment.image;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where curl and wget put what they download. Each returns what it prints instead. */
final class DownloadCommands {
    private final List<String> urls = new ArrayList<>();
    private final Map<String, List<String>> options = new HashMap<>();

    /** @param withValue the short and long options that take a value */
    private DownloadCommands(List<String> arguments, String withValue) {
        List<String> valued = List.of(withValue.split(" ", -1));
        Deque<String> rest = new ArrayDeque<>(arguments);
        while (!rest.isEmpty()) {
            String word = rest.remove();
            if (word.startsWith("--")) {
                String[] parts = word.split("=", 2);
                if (parts.length > 1) {
                    add(parts[0], parts[1]);
                } else {
                    add(word, valued.contains(word) ? rest.poll() : "");
                }
            } else if (word.startsWith("-")) {
                addLetters(word, valued, rest);
            } else if (word.contains("/") || !VariableExpansion.isKnown(word)) {
                urls.add(word);
            }
        }
    }

    static List<ImageFile> curl(List<String> arguments, Container container, SourceLocation location) {
        DownloadCommands curl = new DownloadCommands(
                arguments,
                "-o -H -u -X -d -F -A -x -w -K -m -T --output --output-dir --header --user --request --data --form --proxy --cacert --config --retry");
        String folder = curl.last(".", "--output-dir") + "/";
        Deque<String> names = new ArrayDeque<>(curl.values("-o", "--output"));
        boolean keepsNames =
                !curl.values("-O", "--remote-name", "--remote-name-all").isEmpty();
        List<ImageFile> printed = new ArrayList<>();
        for (String url : curl.urls) {
            String name = names.poll();
            if (name != null && !name.equals("-")) {
                container.download(url, name.startsWith("/") || folder.equals("./") ? name : folder + name, location);
            } else if (keepsNames) {
                container.download(url, folder, location);
            } else {
                printed.add(container.fetch(url, location));
            }
        }
        if (!curl.values("-K", "--config").isEmpty()) {
            container.download("*", folder, location);
        }
        return printed;
    }

    static List<ImageFile> wget(List<String> arguments, Container container, SourceLocation location) {
        DownloadCommands wget = new DownloadCommands(
                arguments,
                "-O -P -o -i -t -T -U -e --output-document --directory-prefix --input-file --header --user --password");
        String target = wget.last(wget.last(".", "-P", "--directory-prefix") + "/", "-O", "--output-document");
        if (!wget.values("-i", "--input-file", "-r", "--recursive").isEmpty()) {
            wget.urls.add("*");
        }
        List<ImageFile> printed = new ArrayList<>();
        for (String url : wget.urls) {
            if (target.equals("-")) {
                printed.add(container.fetch(url, location));
            } else {
                container.download(url, target, location);
            }
        }
        return printed;
    }

    /** Short options run together, as in {@code -fsSLo FILE} and {@code -qO-}. */
    private void addLetters(String word, List<String> valued, Deque<String> rest) {
        for (int i = 1; i < word.length(); i++) {
            String option = "-" + word.charAt(i);
            if (valued.contains(option)) {
                add(option, i + 1 < word.length() ? word.substring(i + 1) : rest.poll());
                return;
            }
            add(option, "");
        }
    }

    private void add(String option, @Nullable String value) {
        options.putIfAbsent(option, new ArrayList<>());
        requireNonNull(options.get(option)).add(Objects.requireNonNullElse(value, ""));
    }

    private List<String> values(String... names) {
        List<String> values = new ArrayList<>();
        for (String name : names) {
            values.addAll(options.getOrDefault(name, List.of()));
        }
        return values;
    }

    private String last(String otherwise, String... names) {
        List<String> values = values(names);
        return values.isEmpty() ? otherwise : values.get(values.size() - 1);
    }
}
