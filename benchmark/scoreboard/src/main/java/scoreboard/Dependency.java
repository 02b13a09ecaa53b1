package scoreboard;

/** A dependency of a job. The exclusion is an artifact's name, or empty. */
record Dependency(String group, String artifact, String version, String scope, String exclusion) {
    /** Reads {@code group:artifact:version}, with an optional scope. */
    static Dependency parse(String text) {
        String[] parts = text.split(":");
        return new Dependency(parts[0], parts[1], parts[2], parts.length > 3 ? parts[3] : "compile", "");
    }

    boolean isSameArtifact(Dependency other) {
        return group.equals(other.group) && artifact.equals(other.artifact);
    }

    Dependency provided() {
        return new Dependency(group, artifact, version, "provided", exclusion);
    }

    Dependency excluding(Dependency other) {
        return new Dependency(group, artifact, version, scope, other.artifact);
    }

    String xml() {
        String exclusions =
                "<exclusions><exclusion><groupId>*</groupId><artifactId>%s</artifactId></exclusion></exclusions>";
        return "<dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version><scope>%s</scope>%s</dependency>"
                .formatted(group, artifact, version, scope, exclusion.isEmpty() ? "" : exclusions.formatted(exclusion));
    }
}
