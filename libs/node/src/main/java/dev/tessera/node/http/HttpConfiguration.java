package dev.tessera.node.http;

import java.util.Arrays;
import org.apache.catalina.core.StandardHost;
import org.springframework.boot.tomcat.TomcatContextCustomizer;
import org.springframework.boot.webmvc.error.ErrorController;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/**
 * For a Spring MVC service with REST routes. The service should also turn off {@code spring.mvc.formcontent.filter} and
 * {@code spring.servlet.multipart}, which would read a body before the limit applies.
 */
@Configuration(proxyBeanMethods = false)
@Import({ProblemAdvice.class, BodyLimit.class})
public class HttpConfiguration {
    /** Displaces Spring Boot's {@code /error} route. */
    @Bean
    ErrorController noErrorRoute() {
        return new ErrorController() {};
    }

    @Bean
    TomcatContextCustomizer problemValve() {
        return context -> {
            Arrays.stream(context.findErrorPages()).forEach(context::removeErrorPage);
            ((StandardHost) context.getParent()).setErrorReportValveClass(ProblemValve.class.getName());
        };
    }
}
