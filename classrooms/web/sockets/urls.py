from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.generic import TemplateView

urlpatterns = [
    path("check/", never_cache(TemplateView.as_view(template_name="connection_check.html")), name="connection_check"),
]
