package dev.tessera.login;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.springframework.scheduling.annotation.Scheduled;

/** Marks a method that removes what has expired. Every replica runs it, perhaps at the same moment. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@Scheduled(
        initialDelayString = "${tessera.login.sweep-interval:1m}",
        fixedDelayString = "${tessera.login.sweep-interval:1m}")
public @interface Sweep {}
