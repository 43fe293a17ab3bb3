spring:
  application.name: zone
  main.web-application-type: servlet
server.port: ${management.server.port}
