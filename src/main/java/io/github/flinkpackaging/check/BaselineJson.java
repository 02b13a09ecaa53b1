package io.github.flinkpackaging.check;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import io.github.flinkpackaging.model.Certainty;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.rules.finding.Severity;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The text of a baseline. docs/fleets.md describes the format; every later release has to read it. */
final class BaselineJson {
    private static final int FORMAT_VERSION = 1;
    private static final Pattern MERGE_MARKER = Pattern.compile("^\uFEFF?(<{7}|={7}|>{7})", Pattern.MULTILINE);
    private static final Gson GSON = new GsonBuilder()
            .setStrictness(Strictness.STRICT)
            .setPrettyPrinting()
            .disableHtmlEscaping()
            .create();

    private BaselineJson() {}

    static String format(Baseline baseline) {
        Document document = new Document();
        document.formatVersion = FORMAT_VERSION;
        document.findings = baseline.entries.stream().map(Entry::of).collect(Collectors.toList());
        return GSON.toJson(document) + "\n";
    }

    /** Whether a text, which may be damaged further on, is meant as a baseline. */
    static boolean startsLikeOne(String text) {
        return Pattern.compile("\"formatVersion\": *\\d+,\\s*\"findings\"")
                .matcher(text)
                .find();
    }

    /** Skips fields that it does not know, which a later release may add. */
    static Baseline parse(String text) throws IOException {
        Matcher marker = MERGE_MARKER.matcher(text);
        if (marker.find()) {
            throw new IOException("it has a merge marker on line "
                    + text.substring(0, marker.end()).lines().count());
        }
        Document document;
        try {
            document = GSON.fromJson(text, Document.class);
        } catch (JsonParseException malformed) {
            // The rest of Gson's message is advice for programmers.
            Matcher place = Pattern.compile(" at line \\d+").matcher(String.valueOf(malformed.getMessage()));
            throw new IOException(
                    "it is not valid JSON" + (place.find() ? place.group() : "") + ", or no baseline", malformed);
        }
        if (document == null) {
            throw new IOException("it is empty");
        }
        if (required(document.formatVersion, "formatVersion") != FORMAT_VERSION) {
            throw new IOException("its formatVersion is " + document.formatVersion
                    + ", and this release of the plugin reads only " + FORMAT_VERSION);
        }
        List<BaselineEntry> entries = new ArrayList<>();
        for (Entry entry : whole(document.findings, "findings")) {
            entries.add(entry.read());
        }
        return new Baseline(entries);
    }

    private static <T> T required(@Nullable T value, String name) throws IOException {
        if (value == null) {
            throw new IOException("it has no " + name);
        }
        return value;
    }

    private static <T> List<T> whole(@Nullable List<T> list, String name) throws IOException {
        if (list == null || list.contains(null)) {
            throw new IOException("it has no list of " + name);
        }
        return list;
    }

    private static <E extends Enum<E>> E constant(@Nullable String label, String name, List<E> allowed)
            throws IOException {
        List<String> labels = allowed.stream().map(Names::label).collect(Collectors.toList());
        if (!labels.contains(label)) {
            throw new IOException("the " + name + " is '" + label + "', not " + String.join(" or ", labels));
        }
        return allowed.get(labels.indexOf(label));
    }

    private static final class Document {
        @Nullable
        Integer formatVersion;

        @Nullable
        List<Entry> findings;
    }

    private static final class Entry {
        @Nullable
        String id;

        @Nullable
        String severity;

        @Nullable
        List<String> symptoms;

        @Nullable
        List<String> recordedFor;

        @Nullable
        List<Occurrence> occurrences;

        static Entry of(BaselineEntry recorded) {
            Entry entry = new Entry();
            entry.id = recorded.id;
            entry.severity = recorded.severity.label();
            entry.symptoms = List.copyOf(recorded.symptoms);
            entry.recordedFor = recorded.recordedFor.isEmpty() ? null : List.copyOf(recorded.recordedFor);
            if (recorded.occurrences != null) {
                entry.occurrences =
                        recorded.occurrences.stream().map(Occurrence::of).collect(Collectors.toList());
            }
            return entry;
        }

        BaselineEntry read() throws IOException {
            List<SymptomOccurrence> read = new ArrayList<>();
            for (Occurrence occurrence :
                    occurrences == null ? List.<Occurrence>of() : whole(occurrences, "occurrences of " + id)) {
                read.add(occurrence.read());
            }
            return new BaselineEntry(
                    required(id, "id in an entry"),
                    constant(severity, "severity of " + id, List.of(Severity.ERROR, Severity.WARNING)),
                    whole(symptoms, "symptoms of " + id),
                    recordedFor == null ? List.of() : whole(recordedFor, "files in recordedFor of " + id),
                    occurrences == null ? null : read);
        }
    }

    private static final class Occurrence {
        @Nullable
        String symptom;

        @Nullable
        String file;

        @Nullable
        String certainty;

        static Occurrence of(SymptomOccurrence recorded) {
            Occurrence occurrence = new Occurrence();
            occurrence.symptom = recorded.symptom;
            occurrence.file = recorded.file.isEmpty() ? null : recorded.file;
            occurrence.certainty = Names.label(recorded.certainty);
            return occurrence;
        }

        SymptomOccurrence read() throws IOException {
            return new SymptomOccurrence(
                    required(symptom, "symptom in an occurrence"),
                    Objects.requireNonNullElse(file, ""),
                    constant(certainty, "certainty of " + symptom, List.of(Certainty.values())));
        }
    }
}
