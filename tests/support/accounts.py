from django.test import Client

from classrooms.models import Teacher


def signed_in(email, **fields):
    client = Client()
    client.teacher = Teacher.objects.create_user(email, "a made-up password", **fields)
    client.force_login(client.teacher)
    return client
