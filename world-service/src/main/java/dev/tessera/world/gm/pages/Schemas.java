package dev.tessera.world.gm.pages;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tessera.world.gm.Required;
import io.swagger.v3.core.jackson.ModelResolver;
import io.swagger.v3.core.jackson.TypeNameResolver;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.annotation.Annotation;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads {@link Required}, and keeps two records of the same name from sharing one schema. */
final class Schemas extends ModelResolver {
    Schemas(ObjectMapper mapper) {
        super(mapper, new Names());
        setOpenapi31(true);
    }

    @Override
    @SuppressWarnings("rawtypes")
    protected boolean applyBeanValidatorAnnotations(
            Schema property, Annotation @Nullable [] annotations, @Nullable Schema parent, boolean applyNotNull) {
        if (parent != null && annotations != null && Arrays.stream(annotations).anyMatch(Required.class::isInstance)) {
            addRequiredItem(parent, property.getName());
        }
        return super.applyBeanValidatorAnnotations(property, annotations, parent, applyNotNull);
    }

    private static final class Names extends TypeNameResolver {
        private final Map<String, Class<?>> owners = new ConcurrentHashMap<>();

        @Override
        protected String getNameOfClass(Class<?> type) {
            String name = type.getSimpleName();
            if (owners.computeIfAbsent(name, free -> type).equals(type)) {
                return name;
            }
            Class<?> outer = type.getEnclosingClass();
            return outer == null ? type.getName() : outer.getSimpleName() + name;
        }
    }
}
