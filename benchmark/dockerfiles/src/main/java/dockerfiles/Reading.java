package dockerfiles;

import io.github.flinkpackaging.read.archive.oci.ImageStore;
import io.github.flinkpackaging.read.deployment.DeployedFile;
import io.github.flinkpackaging.read.deployment.Deployment;
import io.github.flinkpackaging.read.deployment.DeploymentFault;
import io.github.flinkpackaging.read.deployment.DeploymentReader;
import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import io.github.flinkpackaging.read.deployment.image.Images;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** What the plugin makes of a Dockerfile or of a saved image, held against what is really there. */
final class Reading {
    private static final String HOME = "/opt/flink/";

    private final Deployment deployment;

    /** The paths of the jars that it takes to be there. A path may be a glob. */
    private final List<String> known = new ArrayList<>(List.of("usrlib/job.jar"));

    /** The folders in which it allows for any jar. */
    private final List<String> open = new ArrayList<>();

    /** @param image null to read the Dockerfile */
    Reading(Path context, String image) {
        try (ImageStore store = new ImageStore()) {
            Images images = new Images(image, Map.of(), store, new Checkout(context, context, Set.of()));
            deployment = new DeploymentReader(context.resolve("target/job.jar"), context, "", images)
                    .search()
                    .get(0);
        }
        for (DeployedFile jar : deployment.jars()) {
            String path = jar.path.replace(HOME, "");
            if (path.matches("(?:lib|plugins|usrlib)/.*")) {
                boolean isUnknown = jar.name.startsWith("*")
                        || jar.name.contains("$")
                        || jar.name.contains("[")
                        || jar.name.startsWith("?");
                (isUnknown ? open : known).add(isUnknown ? path.split("/", 2)[0] : path);
            }
        }
        for (String jar : deployment.wholeLib == null ? RealBuilder.STOCK : List.<String>of()) {
            if (deployment.removedFromLib.stream().noneMatch(glob -> ImagePaths.matches(glob, jar))) {
                known.add("lib/" + jar);
            }
        }
    }

    boolean saysUnknown() {
        return !deployment.notAnalyzed.isEmpty() || !open.isEmpty();
    }

    /** What it states and the image contradicts, and what the image has and it neither states nor leaves open. */
    List<String> mistakes(SortedMap<String, String> image) {
        List<String> mistakes = new ArrayList<>();
        SortedMap<String, String> jars = new TreeMap<>(image);
        String java = jars.remove("java");
        if (deployment.java == null
                ? !saysUnknown()
                : !deployment.java.value.toString().equals(java)) {
            mistakes.add("Java is " + java);
        }
        for (String path : known) {
            boolean isStock = RealBuilder.STOCK.contains(ImagePaths.name(path)) && deployment.wholeLib == null;
            boolean isThere = jars.entrySet().stream()
                    .anyMatch(jar -> ImagePaths.matches(path, jar.getKey())
                            && (!isStock || jar.getValue().matches(".*\\.jar|unreadable")));
            if (!isThere && !(isStock && saysUnknown())) {
                mistakes.add(path + " is not there");
            }
        }
        jars.forEach((path, content) -> {
            boolean isStated = known.stream().anyMatch(glob -> ImagePaths.matches(glob, path));
            // An unknown jar in lib/ already allows for any class and factory.
            if (!isStated && !open.contains(path.split("/", 2)[0]) && !open.contains("lib")) {
                mistakes.add(path + " is there");
            }
            if (content.equals("unreadable") && deployment.faults.isEmpty() && !saysUnknown()) {
                mistakes.add(path + " cannot be read");
            }
        });
        for (DeploymentFault fault : deployment.faults) {
            String name = fault.subject.replace("flink-dist.jar", "flink-*");
            if (jars.entrySet().stream()
                    .noneMatch(jar -> ImagePaths.matches(name, ImagePaths.name(jar.getKey()))
                            && jar.getValue().equals("unreadable"))) {
                mistakes.add("it has no " + fault.kind + " of " + fault.subject);
            }
        }
        return mistakes;
    }
}
