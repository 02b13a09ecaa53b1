package io.github.flinkpackaging.flink;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a class of a stock lib/ declares. Where several patch releases stand for the cluster, it is the most permissive
 * blend of them, so that code which links against any one links against it.
 */
public final class StockClass {
    private static final int RESTRICTIONS = Modifier.ABSTRACT | Modifier.FINAL | Modifier.PRIVATE;

    public final String name;

    /** The artifacts in lib/ that hold it. */
    public final Set<String> jars;

    public final int access;

    /** The superclass first, and then the interfaces. */
    public final List<String> supertypes;

    private final List<String> memberLines;
    private final long releases;

    private StockClass(
            String name,
            Set<String> jars,
            int access,
            List<String> supertypes,
            List<String> memberLines,
            long releases) {
        this.name = name;
        this.jars = jars;
        this.access = access;
        this.supertypes = supertypes;
        this.memberLines = memberLines;
        this.releases = releases;
    }

    /** Reads a name, a line for each form that the class has had, and an indented line for each member. */
    static @Nullable StockClass parse(String block, long wanted) {
        List<String> lines = Arrays.asList(block.split("\n", -1));
        Set<String> jars = new HashSet<>();
        Set<String> interfaces = new LinkedHashSet<>();
        List<String> supertypes = new ArrayList<>();
        long releases = 0;
        int access = RESTRICTIONS;
        int line = 1;
        for (; line < lines.size() && !lines.get(line).startsWith("\t"); line++) {
            String[] form = lines.get(line).split("\t", -1);
            long having = StockReleases.parse(form[0]) & wanted;
            if (having != 0) {
                List<String> named = DataFile.words(form[3]);
                if (having > releases) {
                    // A superclass can only be one: the newest release's.
                    supertypes = new ArrayList<>(named.subList(0, 1));
                }
                interfaces.addAll(named.subList(1, named.size()));
                releases |= having;
                jars.add(form[1]);
                access = blend(access, Integer.parseInt(form[2], 16));
            }
        }
        supertypes.addAll(interfaces);
        return releases == 0
                ? null
                : new StockClass(lines.get(0), jars, access, supertypes, lines.subList(line, lines.size()), releases);
    }

    public Collection<Declared> members() {
        Map<String, Declared> members = new LinkedHashMap<>();
        for (String line : memberLines) {
            String[] cells = line.split("\t", -1);
            long having = cells.length > 4 ? StockReleases.parse(cells[4]) & releases : releases;
            if (having != 0) {
                int flags = Integer.parseInt(cells[3], 16);
                String signature = cells[1].concat(cells[2]);
                Declared other = members.get(signature);
                if (having != releases) {
                    // A subclass that was written for the other releases need not implement it, and may declare it.
                    flags &= ~(Modifier.ABSTRACT | Modifier.FINAL);
                }
                members.put(
                        signature,
                        new Declared(cells[1], cells[2], other == null ? flags : blend(other.access, flags)));
            }
        }
        return members.values();
    }

    private static int blend(int one, int other) {
        int flags = ((one | other) & ~RESTRICTIONS) | (one & other & RESTRICTIONS);
        return Modifier.isPublic(flags) ? flags & ~Modifier.PROTECTED : flags;
    }

    /** A field or method. */
    public static final class Declared {
        public final String name;
        public final String descriptor;
        public final int access;

        private Declared(String name, String descriptor, int access) {
            this.name = name;
            this.descriptor = descriptor;
            this.access = access;
        }
    }
}
