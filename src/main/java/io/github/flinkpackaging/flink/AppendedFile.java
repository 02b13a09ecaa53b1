package io.github.flinkpackaging.flink;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file of which a library reads every copy on the class path; see appended-files.tsv. */
public final class AppendedFile {
    public final String name;

    /** The class that code asks for a setting by name. */
    public final @Nullable String settingsClass;

    public final @Nullable String error;

    /** The job's own code has one of these words where the file matters. Empty where it always may. */
    public final List<String> signs;

    private AppendedFile(String[] row) {
        signs = DataFile.words(row[3]);
        name = row[0];
        settingsClass = DataFile.optional(row[1]);
        error = DataFile.optional(row[2]);
    }

    public static List<AppendedFile> all() {
        List<AppendedFile> files = new ArrayList<>();
        for (String[] row : DataFile.rows("appended-files.tsv")) {
            files.add(new AppendedFile(row));
        }
        return files;
    }
}
