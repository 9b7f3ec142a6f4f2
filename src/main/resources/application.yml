server:
  # Forwarded addresses are believed only when an operator says so; Spring would guess from the platform.
  forward-headers-strategy: none
  # The client's files only. The size of a compressed reply could give away a secret that is in it.
  compression:
    enabled: true
    mime-types: text/javascript, text/css, application/vnd.hakem.words+json
    min-response-size: 1KB
  tomcat:
    max-connections: 50000
    accept-count: 4096
    max-keep-alive-requests: -1
    connection-timeout: 20s
    keep-alive-timeout: 75s
    # More than platform.limits.RequestThreads lets requests hold.
    threads.max: 300

spring:
  application.name: hakem
  main.banner-mode: "off"
  lifecycle.timeout-per-shutdown-phase: 10s
  autoconfigure.exclude:
    # Errors have one shape, which platform.http.ErrorReplies gives them.
    - org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration
    - org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration
    # Unused, and each takes time at every start.
    - org.springframework.boot.autoconfigure.aop.AopAutoConfiguration
    - org.springframework.boot.data.autoconfigure.metrics.DataRepositoryMetricsAutoConfiguration
    - org.springframework.boot.data.autoconfigure.web.DataWebAutoConfiguration
    - org.springframework.boot.jdbc.autoconfigure.DataSourceInitializationAutoConfiguration
    - org.springframework.boot.micrometer.observation.autoconfigure.ScheduledTasksObservationAutoConfiguration
    - org.springframework.boot.persistence.autoconfigure.PersistenceExceptionTranslationAutoConfiguration
    - org.springframework.boot.transaction.jta.autoconfigure.JtaAutoConfiguration
  mvc:
    formcontent.filter.enabled: false
    servlet.load-on-startup: 1
    publish-request-handled-events: false
  servlet.multipart.enabled: false
  datasource.hikari:
    pool-name: hakem
    minimum-idle: 2
    connection-timeout: 2000
    validation-timeout: 1000
  jpa:
    # Hibernate is not started in the background: its thread can deadlock with Spring's over the lock on beans.
    open-in-view: false
    hibernate.ddl-auto: none
    properties.hibernate.xml_mapping_enabled: false
    properties.jakarta.persistence.validation.mode: none

management:
  endpoints.web:
    exposure.include: health,prometheus
    discovery.enabled: false
  endpoint.health:
    probes.enabled: true
    group.liveness.include: livenessState,threads
    group.readiness.include: readinessState,storage
  health.defaults.enabled: false
  # A timer around each of Spring Security's filters costs more than the filters do.

logging:
  pattern.correlation: "%replace([game %X{gameId}] ){'\\[game \\] ', ''}"
  level:
    root: warn
    dev.hakem: info
    # Hakem answers and logs these itself.
    org.hibernate.orm.jdbc.error: "off"
    org.springframework.transaction.support.TransactionTemplate: "off"
    org.springframework.web.servlet.PageNotFound: error
    com.zaxxer.hikari: error
    # They repeat, at length, a failure to start that is reported again at the end.
    org.springframework.boot.tomcat.servlet.DeferredServletContainerInitializers: "off"
    org.springframework.boot.web.server.servlet.context: error
