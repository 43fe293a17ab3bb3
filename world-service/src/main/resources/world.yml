spring:
  application.name: world
  main.web-application-type: servlet
  # Seconds. A frozen database must not hold a duty or a request for ever.
  datasource.hikari.data-source-properties.socketTimeout: 20
  mvc.formcontent.filter.enabled: false
  servlet.multipart.enabled: false
  web.resources.add-mappings: false
# The admin port.
server.port: ${tessera.http-port:8081}
logging.level.org.springframework.web.servlet.PageNotFound: error
