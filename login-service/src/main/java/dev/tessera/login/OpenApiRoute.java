package dev.tessera.login;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Map;
import org.springframework.core.io.ClassPathResource;
import org.springframework.web.bind.annotation.GetMapping;
import org.yaml.snakeyaml.Yaml;

/** Serves the routes' description. It is a file, which a test compares with the routes, so start-up pays nothing. */
@ApiRoutes
final class OpenApiRoute {
    @GetMapping("/openapi.json")
    Map<String, Object> describe() throws IOException {
        return new Yaml().load(new ClassPathResource("openapi.yml", OpenApiRoute.class).getContentAsString(UTF_8));
    }
}
