from django import forms

from classrooms.models import Classroom, ClassSession


class ClassroomForm(forms.ModelForm[Classroom]):
    names = forms.CharField(widget=forms.Textarea, required=False)

    class Meta:
        model = Classroom
        fields = ["name"]


class SessionForm(forms.ModelForm[ClassSession]):
    class Meta:
        model = ClassSession
        fields = ["game", "minutes", "table_size", "pace", "order", "objections"]
