package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.read.archive.oci.ImageStore;
import java.lang.reflect.Proxy;
import org.apache.maven.execution.ExecutionListener;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.eclipse.aether.SessionData;

/** Gives all modules of a build one store of images, and closes it when the build ends. Maven's daemon outlives a build. */
final class BuildImageStore {
    private BuildImageStore() {}

    static ImageStore of(MavenSession session) {
        SessionData build = session.getRepositorySession().getData();
        ImageStore store = new ImageStore();
        if (build.set(ImageStore.class, null, store)) {
            closeAtEnd(store, session.getRequest());
        }
        return (ImageStore) build.get(ImageStore.class);
    }

    /** A plugin that is no extension hears of the build's end only through the listener that writes Maven's log. */
    private static void closeAtEnd(ImageStore store, MavenExecutionRequest request) {
        ExecutionListener listener = request.getExecutionListener();
        if (listener != null) {
            request.setExecutionListener((ExecutionListener) Proxy.newProxyInstance(
                    ExecutionListener.class.getClassLoader(),
                    new Class<?>[] {ExecutionListener.class},
                    (proxy, method, arguments) -> {
                        if (method.getName().equals("sessionEnded")) {
                            store.close();
                        }
                        return method.invoke(listener, arguments);
                    }));
        }
    }
}
