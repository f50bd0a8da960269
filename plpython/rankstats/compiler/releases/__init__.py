"""From the definitions of today, and the manifests of earlier releases, to migrations."""
