package dev.tessera.infra.cluster;

import dev.tessera.infra.machine.Installation;
import dev.tessera.node.Node;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.context.annotation.ImportCandidates;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;

/** Makes a service behave beside others, on one class path, as it does in a process of its own. */
public final class SharedJvm {
    private static final String EXCLUDE = "spring.autoconfigure.exclude";

    private SharedJvm() {}

    /**
     * An application that sees {@code settings} as environment variables, and gets only the auto-configuration that
     * is on the service's own class path. The caller closes its context.
     */
    public static SpringApplication application(Class<?> main, String service, Map<String, String> settings) {
        Map<String, Object> variables = new HashMap<>(System.getenv());
        variables.putAll(settings);
        variables.put("LOGGING_REGISTERSHUTDOWNHOOK", "false");
        variables.put("LOGGING_INCLUDEAPPLICATIONNAME", "false");
        variables.put("MANAGEMENT_METRICS_USEGLOBALREGISTRY", "false");
        StandardEnvironment environment = new StandardEnvironment();
        String source = StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME;
        environment.getPropertySources().replace(source, new SystemEnvironmentPropertySource(source, variables));
        return Node.application(main, service)
                .main(main)
                .environment(environment)
                .registerShutdownHook(false)
                .initializers(context -> excludeForeignConfiguration(context, service))
                .build();
    }

    private static void excludeForeignConfiguration(ConfigurableApplicationContext context, String service) {
        List<String> excluded = new ArrayList<>(autoConfigurations(SharedJvm.class.getClassLoader()));
        try (URLClassLoader own = new URLClassLoader(classPath(service), null)) {
            excluded.removeAll(autoConfigurations(own));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Binder.get(context.getEnvironment())
                .bind(EXCLUDE, Bindable.listOf(String.class))
                .ifBound(excluded::addAll);
        context.getEnvironment()
                .getPropertySources()
                .addFirst(new MapPropertySource("sharedJvm", Map.of(EXCLUDE, String.join(",", excluded))));
    }

    private static List<String> autoConfigurations(ClassLoader loader) {
        return ImportCandidates.load(AutoConfiguration.class, loader).getCandidates();
    }

    private static URL[] classPath(String service) throws IOException {
        List<URL> urls = new ArrayList<>();
        for (Path entry : Installation.current().classPath(service + "-service")) {
            urls.add(entry.toUri().toURL());
        }
        return urls.toArray(URL[]::new);
    }
}
