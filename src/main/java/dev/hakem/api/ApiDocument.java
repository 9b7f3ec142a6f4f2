package dev.hakem.api;

import dev.hakem.players.Caller;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.ObjectSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** What the OpenAPI document can't learn from the routes' signatures. */
@Configuration(proxyBeanMethods = false)
class ApiDocument {

    @Bean
    OpenAPI openApi() {
        SpringDocUtils.getConfig().addRequestWrapperToIgnore(Caller.class);
        SecurityScheme bearer = new SecurityScheme()
                .type(SecurityScheme.Type.HTTP)
                .scheme("bearer")
                .description("POST /api/auth/guest gives one.");
        return new OpenAPI()
                .info(new Info()
                        .title("Hakem")
                        .version(ServerRoutes.VERSION)
                        .description("A server-authoritative backend for two-player games."))
                .components(new Components().addSecuritySchemes("token", bearer))
                .security(List.of(new SecurityRequirement().addList("token"), new SecurityRequirement()));
    }

    @Bean
    OpenApiCustomizer wordsAndErrors() {
        return api -> {
            api.getComponents().getSchemas().values().forEach(ApiDocument::lowerEnums);
            api.getComponents()
                    .addSchemas(
                            "Error",
                            new ObjectSchema()
                                    .description(
                                            "Some codes add fields, such as field, reason, fromStatus and toStatus.")
                                    .addProperty(
                                            "error",
                                            new StringSchema()
                                                    .description("For people; Turkish under Accept-Language: tr"))
                                    .addProperty("code", new StringSchema().example("invalid_request"))
                                    .required(List.of("error", "code")));
            ApiResponse refusal = new ApiResponse()
                    .description("A refusal")
                    .content(new Content()
                            .addMediaType("application/json", new MediaType().schema(new Schema<>().$ref("Error"))));
            api.getPaths()
                    .values()
                    .forEach(path -> path.readOperations()
                            .forEach(route -> route.getResponses().addApiResponse("default", refusal)));
        };
    }

    /** The document is made from Java's constants, and the wire has them in lower case. */
    @SuppressWarnings("unchecked")
    private static void lowerEnums(Schema<?> schema) {
        if (schema.getEnum() != null) {
            ((Schema<@Nullable Object>) schema)
                    .setEnum(schema.getEnum().stream()
                            .<@Nullable Object>map(word ->
                                    word == null ? null : word.toString().toLowerCase(Locale.ROOT))
                            .toList());
        }
        if (schema.getProperties() != null) {
            schema.getProperties().values().forEach(ApiDocument::lowerEnums);
        }
    }
}
