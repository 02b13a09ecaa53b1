package io.github.flinkpackaging.read.services;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.ServiceLoader;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Holds the parser and the merge to the JDK's own ServiceLoader. */
class ServiceFilePropertiesTest {
    public interface Plug {}

    public static class A implements Plug {}

    public static class B implements Plug {}

    public static class C implements Plug {}

    private static final List<String> PLUGS = List.of(A.class.getName(), B.class.getName(), C.class.getName());

    @Provide
    Arbitrary<String> anyFile() {
        List<String> pieces = new ArrayList<>(PLUGS);
        pieces.addAll(List.of(
                "\n", "\n", "\n", "\r\n", "\r", " ", "\t", "#", "# note", "//", "/", "\uFEFF", "\u00A0", "\u00E9", ".",
                "1", "\f", "\0", "\u2028"));
        return Arbitraries.of(pieces).list().ofMaxSize(7).map(parts -> String.join("", parts));
    }

    @Provide
    Arbitrary<List<String>> validFiles() {
        Arbitrary<String> line =
                Arbitraries.of(PLUGS).flatMap(name -> Arbitraries.of(name, " " + name + " # it", "# " + name, ""));
        return Arbitraries.of("\n", "\r\n", "\r")
                .flatMap(end -> line.list().ofMaxSize(4).map(lines -> String.join(end, lines)))
                .list()
                .ofMinSize(1)
                .ofMaxSize(3);
    }

    @Property(seed = "1", tries = 1500)
    void parserAgreesWithServiceLoader(@ForAll("anyFile") String text) throws IOException {
        ServiceFile file = ServiceFile.parse(text.getBytes(UTF_8));
        String absent = file.providers.stream()
                .filter(name -> !PLUGS.contains(name))
                .findFirst()
                .orElse(null);
        if (file.rejection != null) {
            assertThatThrownBy(() -> load(List.of(text)))
                    .hasMessageContaining(":" + file.rejection.line + ": " + file.rejection.error());
        } else if (absent != null) {
            assertThatThrownBy(() -> load(List.of(text))).hasMessageContaining("Provider " + absent + " not found");
        } else {
            assertThat(file.providers).isEqualTo(load(List.of(text)));
        }
    }

    @Property(seed = "2", tries = 300)
    void mergedFileLoadsWhatTheSeparateFilesLoad(@ForAll("validFiles") List<String> files) throws IOException {
        ServiceMerge merge = new ServiceMerge(ServiceFile.parse(files.get(0).getBytes(UTF_8)));
        files.forEach(text -> ServiceFile.parse(text.getBytes(UTF_8)).providers.forEach(merge::add));
        assertThat(load(List.of(new String(ServiceFile.listing(merge.providers()), UTF_8))))
                .isEqualTo(load(files));
    }

    private static List<String> load(List<String> files) throws IOException {
        List<Path> written = new ArrayList<>();
        List<URL> urls = new ArrayList<>();
        for (String text : files) {
            written.add(Files.writeString(Files.createTempFile("service", null), text));
            urls.add(written.get(written.size() - 1).toUri().toURL());
        }
        ClassLoader loader = new ClassLoader(Plug.class.getClassLoader()) {
            @Override
            public Enumeration<URL> getResources(String name) {
                return Collections.enumeration(urls);
            }
        };
        try {
            return ServiceLoader.load(Plug.class, loader).stream()
                    .map(provider -> provider.type().getName())
                    .toList();
        } finally {
            for (Path file : written) {
                Files.delete(file);
            }
        }
    }
}
