# Needs Kubernetes 1.30 or later, for the preStop sleep. Set `image` to where you pushed yours.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: perfect-play
spec:
  # No `replicas`: the autoscaler owns that number.
  selector:
    matchLabels:
      app: perfect-play
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  template:
    metadata:
      labels:
        app: perfect-play
    spec:
      automountServiceAccountToken: false
      # The preStop sleep, the 8 s drain, and some slack.
      terminationGracePeriodSeconds: 20
      containers:
        - name: perfect-play
          image: perfect-play:0.1.0
          args: [serve, --workers=2, --metrics, --log-format=json]
          ports:
            - name: http
              containerPort: 8080
          resources:
            requests:
              cpu: "1"
              memory: 1024Mi
            # Above the worst case for two workers: see docs/operations.md. There is no limit on CPU, because throttling
            # would stall easy questions along with the hard ones, and --workers already bounds those.
            limits:
              memory: 1024Mi
          readinessProbe:
            httpGet: {path: /health, port: http}
            periodSeconds: 5
            timeoutSeconds: 2
          livenessProbe:
            httpGet: {path: /health, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
            # Longer than --client-timeout, so that clients who take every connection and send nothing cause no restart.
            failureThreshold: 4
          lifecycle:
            # Goes on serving while the pod is taken out of the Service.
            preStop:
              sleep:
                seconds: 5
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
            seccompProfile:
              type: RuntimeDefault
---
apiVersion: v1
kind: Service
metadata:
  name: perfect-play
spec:
  selector:
    app: perfect-play
  ports:
    - name: http
      port: 80
      targetPort: http
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: perfect-play
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: perfect-play
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 80
