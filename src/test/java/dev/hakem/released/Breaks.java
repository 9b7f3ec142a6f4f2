package dev.hakem.released;

import dev.hakem.json.Json;
import dev.hakem.testing.OpenApi;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What a newer OpenAPI document takes away from a client that was written against an older one. */
final class Breaks {
    private static final Pattern CODE = Pattern.compile("`[a-z_]+`");

    /** It is null in a tournament's report, which only those who ask for that kind have. */
    private static final String REPORT_WITHOUT_A_GAME = "paths /api/admin/webhooks get 200 items gameId";

    /** One schema serves requests, where null leaves the choice to the server, and replies, where it has chosen. */
    private static final Pattern NULL_ONLY_IN_REQUESTS =
            Pattern.compile(".* (options (blind|incrementSeconds|graceSeconds)|solution (from|to))");

    /** A client must still be allowed all that it sent, and be given nothing that it could not read. */
    private enum Way {
        SENT,
        RECEIVED
    }

    private final JsonNode older;
    private final JsonNode newer;
    private final Set<String> found = new TreeSet<>();

    private Breaks(JsonNode older, JsonNode newer) {
        this.older = older;
        this.newer = newer;
    }

    static Set<String> between(JsonNode older, JsonNode newer) {
        Breaks breaks = new Breaks(older, newer);
        for (String part : List.of("paths", "webhooks")) {
            Way body = part.equals("paths") ? Way.SENT : Way.RECEIVED;
            breaks.each(
                    part,
                    older.get(part),
                    newer.path(part),
                    (path, was, is) -> breaks.each(
                            path, was, is, (route, before, after) -> breaks.operation(route, before, after, body)));
        }
        return breaks.found;
    }

    private interface Comparison {
        void compare(String where, JsonNode was, JsonNode is);
    }

    private void operation(String route, JsonNode was, JsonNode is, Way body) {
        require(!isOpen(was) || isOpen(is), route, "now needs a token");
        JsonNode parameters = parameters(older, was);
        each(
                route,
                parameters,
                parameters(newer, is),
                (where, before, after) -> schema(where, before.get("schema"), after.get("schema"), Way.SENT));
        parameters(newer, is)
                .forEachEntry((name, parameter) -> require(
                        !isRequired(parameter) || isRequired(parameters.path(name)), route, "now needs " + name));

        JsonNode request = OpenApi.follow(older, was.path("requestBody"));
        JsonNode newRequest = OpenApi.follow(newer, is.path("requestBody"));
        require(!isRequired(newRequest) || isRequired(request), route, "now needs a body");
        content(route, request, newRequest, body);

        each(route, was.get("responses"), is.get("responses"), (where, before, after) -> {
            require(codes(newer, after).containsAll(codes(older, before)), where, "has lost an error code");
            JsonNode response = OpenApi.follow(older, before);
            JsonNode newResponse = OpenApi.follow(newer, after);
            each(where, response.path("headers"), newResponse.path("headers"), (header, any, kept) -> {});
            content(where, response, newResponse, Way.RECEIVED);
        });
        each(
                route,
                was.at("/x-messages/client"),
                is.at("/x-messages/client"),
                (where, before, after) -> schema(where, before, after, Way.SENT));
        each(
                route,
                was.at("/x-messages/server"),
                is.at("/x-messages/server"),
                (where, before, after) -> schema(where, before, after, Way.RECEIVED));
    }

    private void content(String route, JsonNode was, JsonNode is, Way way) {
        each(
                route,
                was.path("content"),
                is.path("content"),
                (where, before, after) -> schema(route, before.get("schema"), after.get("schema"), way));
    }

    private void schema(String where, JsonNode before, JsonNode after, Way way) {
        JsonNode written = OpenApi.follow(older, before);
        JsonNode was = inTheOlderWords(written, written);
        JsonNode is = inTheOlderWords(was, OpenApi.follow(newer, after));
        JsonNode narrower = way == Way.SENT ? was : is;
        JsonNode wider = way == Way.SENT ? is : was;
        require(
                !wider.has("type")
                        || where.equals(REPORT_WITHOUT_A_GAME)
                        || (NULL_ONLY_IN_REQUESTS.matcher(where).matches()
                                && is.path("type").equals(Json.tree(List.of(was.path("type"), "null"))))
                        || (narrower.has("type") && values(wider, "type").containsAll(values(narrower, "type"))),
                where,
                "has another type");
        require(
                values(narrower, "required").containsAll(values(wider, "required")),
                where,
                "has other required fields");
        boolean mayGrow = way == Way.SENT || was.has("x-may-grow");
        require(
                mayGrow
                        ? !is.has("enum")
                                || (was.has("enum") && values(is, "enum").containsAll(values(was, "enum")))
                        : values(is, "enum").equals(values(was, "enum")) || isWidenedForWhatIsNew(where, was, is),
                where,
                "has other words");
        for (String fixed : List.of("const", "format", "default")) {
            // Generated clients would send it, and so make a rated game one that can be copied.
            boolean dropped = fixed.equals("default") && where.endsWith(" blind") && !is.has(fixed);
            require(!was.has(fixed) || was.get(fixed).equals(is.get(fixed)) || dropped, where, "has another " + fixed);
        }
        if (way == Way.SENT) {
            for (String bound : List.of("minimum", "minLength", "minItems")) {
                require(
                        is.path(bound).asDouble(-Double.MAX_VALUE)
                                <= was.path(bound).asDouble(-Double.MAX_VALUE),
                        where,
                        "has a higher " + bound);
            }
            for (String bound : List.of("maximum", "maxLength", "maxItems")) {
                require(
                        is.path(bound).asDouble(Double.MAX_VALUE)
                                >= was.path(bound).asDouble(Double.MAX_VALUE),
                        where,
                        "has a lower " + bound);
            }
        }
        each(where, was.path("properties"), is.path("properties"), (field, old, now) -> schema(field, old, now, way));
        for (String part : List.of("items", "additionalProperties", "if", "then")) {
            if (was.has(part)) {
                schema(where, was.get(part), is.path(part), way);
            }
        }
        // New choices go after the old ones.
        for (String part : List.of("anyOf", "allOf")) {
            require(is.path(part).size() >= was.path(part).size(), where, "a part of " + part + " is gone");
            for (int i = 0; i < was.path(part).size(); i++) {
                schema(where, was.get(part).get(i), is.path(part).path(i), way);
            }
        }
    }

    /** Undoes the rewordings that were made for generators, each of which accepts the same JSON. */
    private JsonNode inTheOlderWords(JsonNode was, JsonNode is) {
        if (has(is, "not") && has(is.get("not"), "not")) {
            return is.at("/not/not");
        }
        if (is.has("dependentSchemas") || is.has("dependentRequired")) {
            ObjectNode plain = (ObjectNode) is.deepCopy();
            for (JsonNode always : is.path("required")) {
                plain.withArrayProperty("required")
                        .addAll(is.path("dependentRequired")
                                .path(always.asString())
                                .values());
                plain.withArrayProperty("allOf")
                        .addAll(is.path("dependentSchemas")
                                .path(always.asString())
                                .path("allOf")
                                .values());
            }
            return plain;
        }
        // The choices that were named are still compared, since their names lead to the newer document's schemas.
        boolean tookAnyObject = was.path("anyOf").valueStream().anyMatch(Breaks::isAnyObject);
        return tookAnyObject && isAnyObject(is) ? was : is;
    }

    private static boolean isAnyObject(JsonNode schema) {
        return schema.path("type").equals(Json.tree("object"))
                && (has(schema, "type")
                        || (has(schema, "type", "additionalProperties")
                                && schema.get("additionalProperties").equals(Json.tree(true))));
    }

    /** These keywords, and no other that says what is accepted. */
    private static boolean has(JsonNode schema, String... keywords) {
        Set<String> own = new TreeSet<>(schema.propertyNames());
        own.removeAll(List.of("title", "description"));
        return own.equals(Set.of(keywords));
    }

    /** Release 1's programs meet neither the seats of a larger game nor a tournament's status unless they ask. */
    private static boolean isWidenedForWhatIsNew(String where, JsonNode was, JsonNode is) {
        String added = where.matches(".* (from|to)Status") ? "cancelled" : "seat\\d+";
        return values(is, "enum").stream()
                .filter(word -> !word.asString("").matches(added))
                .collect(Collectors.toSet())
                .equals(values(was, "enum"));
    }

    private void each(String where, JsonNode was, JsonNode is, Comparison comparison) {
        was.forEachEntry((name, before) -> {
            if (is.has(name)) {
                comparison.compare(where + " " + name, before, is.get(name));
            } else {
                found.add(where + " " + name + " is gone");
            }
        });
    }

    private void require(boolean holds, String where, String broken) {
        if (!holds) {
            found.add(where + " " + broken);
        }
    }

    private static JsonNode parameters(JsonNode document, JsonNode operation) {
        ObjectNode byName = Json.object();
        operation
                .path("parameters")
                .valueStream()
                .map(each -> OpenApi.follow(document, each))
                .forEach(each -> byName.set(
                        each.get("in").asString() + ":" + each.get("name").asString(), each));
        return byName;
    }

    private static List<String> codes(JsonNode document, JsonNode response) {
        JsonNode described = response.has("description") ? response : OpenApi.follow(document, response);
        return CODE.matcher(described.get("description").asString())
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static boolean isOpen(JsonNode operation) {
        JsonNode security = operation.get("security");
        return security != null && (security.isEmpty() || security.valueStream().anyMatch(JsonNode::isEmpty));
    }

    private static boolean isRequired(JsonNode node) {
        return node.path("required").asBoolean(false);
    }

    private static Set<JsonNode> values(JsonNode schema, String keyword) {
        JsonNode node = schema.path(keyword);
        return node.isString() ? Set.of(node) : node.valueStream().collect(Collectors.toSet());
    }
}
