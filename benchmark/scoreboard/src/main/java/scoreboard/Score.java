package scoreboard;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What became of one build on Flink, and what the check said of it. */
record Score(String group, boolean ran, Said said) {
    /** The gravest finding. */
    enum Said {
        ERROR,
        WARNING,
        NOTHING
    }

    static Score of(Job job, Path project, Path report) throws IOException {
        JsonObject json = JsonParser.parseString(Files.readString(report)).getAsJsonObject();
        List<String> severities = json.getAsJsonArray("findings").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(finding -> finding.get("severity").getAsString())
                .toList();
        Said said = Said.NOTHING;
        if (severities.contains("error")) {
            said = Said.ERROR;
        } else if (severities.contains("warning")) {
            said = Said.WARNING;
        }
        return new Score(job.group(), RealFlink.ran(project), said);
    }

    /** A job that dies must get an error, and one that runs must not. */
    boolean isWrong() {
        return ran == (said == Said.ERROR);
    }

    static String table(List<Score> scores) {
        StringBuilder table = new StringBuilder(
                "| Jobs | On Flink | Builds | Error | Warning | Nothing |\n|---|---|--:|--:|--:|--:|\n");
        for (String group :
                scores.stream().map(Score::group).distinct().sorted().toList()) {
            for (boolean ran : List.of(false, true)) {
                List<Score> row = scores.stream()
                        .filter(score -> score.group.equals(group) && score.ran == ran)
                        .toList();
                table.append("| %s | %s | %d |".formatted(ran ? "" : group, ran ? "Ran" : "Died", row.size()));
                for (Said said : Said.values()) {
                    table.append(" %d |"
                            .formatted(row.stream()
                                    .filter(score -> score.said == said)
                                    .count()));
                }
                table.append('\n');
            }
        }
        return table.toString();
    }
}
