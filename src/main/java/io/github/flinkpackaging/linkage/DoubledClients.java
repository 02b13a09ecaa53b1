package io.github.flinkpackaging.linkage;

import io.github.flinkpackaging.classpath.ClassSource;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.flink.Client;
import io.github.flinkpackaging.flink.SqlJars;
import io.github.flinkpackaging.inventory.JobArchives;
import io.github.flinkpackaging.model.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Finds a thin connector beside its SQL jar with no pom to go by. The SQL jar holds every class of the thin one, so
 * what shows the thin one is its unrelocated client.
 */
final class DoubledClients {
    private final List<String> packages = new ArrayList<>();
    private final Walk walk;

    private DoubledClients(JobArchives job, Walk walk) {
        this.walk = walk;
        for (ClassSource source : job.sources) {
            for (String name : source.archive.listing().packages()) {
                packages.add(name + "/");
            }
        }
    }

    static List<Client> in(JobArchives job, Walk walk) {
        DoubledClients jar = new DoubledClients(job, walk);
        List<Client> doubled = new ArrayList<>();
        for (Client client : Client.all()) {
            if (jar.hasSqlJarOf(client)
                    && jar.has(client.packages)
                    && (jar.thinCopyWins(client) || !jar.isNeededElsewhere(client))) {
                doubled.add(client);
            }
        }
        return doubled;
    }

    private boolean has(List<String> prefixes) {
        return packages.stream().anyMatch(name -> Names.startsWithAny(name, prefixes));
    }

    /** Each SQL jar relocates its client into a package that is named after the connector. */
    private boolean hasSqlJarOf(Client client) {
        String sqlArtifact = client.sqlArtifact;
        if (sqlArtifact == null) {
            return false;
        }
        return has(List.of(SqlJars.prefixOf(sqlArtifact) + client.packages.get(0)));
    }

    private boolean thinCopyWins(Client client) {
        return usesUnrelocated(client, type -> Names.startsWithAny(type.name, client.connectorPackages));
    }

    /** By the job's own code, or by another connector whose client is built on this one and named after it. */
    private boolean isNeededElsewhere(Client client) {
        String name = "/" + Names.simple(Names.packageOf(client.packages.get(0))) + "/";
        return usesUnrelocated(client, type -> walk.tiers.of(type).isOwn())
                || Client.all().stream()
                        .anyMatch(other ->
                                other != client && other.packages.get(0).contains(name) && has(other.packages));
    }

    private boolean usesUnrelocated(Client client, Predicate<Resolved> among) {
        String plain = client.packages.get(0);
        return walk.walkedClasses().stream()
                .filter(among)
                .map(Resolved::file)
                .anyMatch(file -> file != null && file.mentions(plain) && !file.mentions(SqlJars.tailOf(plain)));
    }
}
