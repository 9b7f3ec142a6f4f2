server:
  # Forwarded addresses are believed only when an operator says so; Spring would guess from the platform.
  forward-headers-strategy: none
  tomcat:
    max-connections: 50000
    accept-count: 4096
    max-keep-alive-requests: -1
    connection-timeout: 20s
    keep-alive-timeout: 75s

spring:
  application.name: hakem
  main.banner-mode: "off"
  lifecycle.timeout-per-shutdown-phase: 10s
  autoconfigure.exclude:
    # Errors have one shape, which platform.ErrorReplies gives them.
    - org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration
    - org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration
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
    open-in-view: false
    hibernate.ddl-auto: none

management:
  endpoints.web:
    exposure.include: health,prometheus
    discovery.enabled: false
  endpoint.health:
    probes.enabled: true
    group.readiness.include: readinessState,storage
  health.defaults.enabled: false

springdoc:
  default-produces-media-type: application/json
  writer-with-order-by-keys: true

logging:
  pattern.correlation: "%replace([game %X{gameId}] ){'\\[game \\] ', ''}"
  level:
    root: warn
    dev.hakem: info
    org.springdoc: error
    # Hakem answers and logs these itself.
    org.hibernate.orm.jdbc.error: "off"
    org.springframework.web.servlet.PageNotFound: error
    com.zaxxer.hikari: error
