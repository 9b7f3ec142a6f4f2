FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /build
COPY pom.xml .
COPY db db
COPY src src
RUN --mount=type=cache,target=/root/.m2 mvn -B -ntp -Dmaven.test.skip=true package

FROM eclipse-temurin:17-jre
# curl is for the health check.
RUN apt-get update && apt-get install -y --no-install-recommends curl && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 10001 --create-home hakem
COPY --from=build /build/target/hakem.jar /opt/hakem.jar
COPY jvm.options /opt/jvm.options
USER hakem
WORKDIR /home/hakem
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=3s --start-period=60s \
    CMD ["curl", "-fsS", "http://localhost:8080/actuator/health/readiness"]
ENTRYPOINT ["java", "@/opt/jvm.options", "-XX:MaxRAMPercentage=60", "-jar", "/opt/hakem.jar"]
